#pragma once

#include <string>

#include "shared/replay/reader.hpp"

namespace scrump::replay {

struct Verification {
    enum class Kind : std::uint8_t { same, differs, rules_changed };

    Kind kind = Kind::same;
    int tick = 0;            ///< The first that differs.
    std::string difference;  ///< As in "entity 3 was at 10, 20 and is now at 11, 20".
};

/// Runs the recorded inputs through today's simulation, and compares every tick with the recorded one.
Verification verify(Reader& replay);

}  // namespace scrump::replay
