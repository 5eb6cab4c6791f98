#include "tools/tuning_reference.hpp"

#include <fmt/format.h>

#include <cmath>

#include "shared/game/tuning.hpp"

namespace scrump {

std::string tuning_reference() {
    std::string table = "| Setting | Default | Range | Meaning |\n|---|---|---|---|\n";
    for (const TuningField& field : tuning_fields()) {
        const double as_written = std::round(field.get(Tuning{}) * 1000) / 1000;  // Not its nearest Fixed.
        table += fmt::format("| `{}` | {} | {} to {}{} | {} |\n", field.name, as_written, field.min, field.max,
                             field.is_whole() ? ", whole" : "", field.meaning);
    }
    return table;
}

}  // namespace scrump
