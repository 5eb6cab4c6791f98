#pragma once

#include <cstdint>
#include <string>

#include "shared/game/entity.hpp"

namespace scrump::replay {

/// All that a replay keeps of someone who played. It holds no key or address, so that it can be shared.
struct Player {
    Slot slot = no_slot;
    std::string name;
    std::uint8_t colour = 0;
    std::uint8_t team = 0;
    bool bot = false;
    int score = 0;  ///< When they joined.

    bool operator==(const Player&) const = default;
};

}  // namespace scrump::replay
