#pragma once

#include <optional>
#include <vector>

#include "shared/game/outcome.hpp"
#include "shared/replay/reader.hpp"

namespace scrump::replay {

/// How a recorded round stood on its last tick of play, since people leave during the results.
struct Result {
    int tick = 0;
    std::vector<Contender> leavers;  ///< The people who had banked and gone.
    std::optional<Outcome> outcome;  ///< Unset if the round was cut short.
};

/// Reads the whole replay.
Result result_of(Reader& replay);

}  // namespace scrump::replay
