#pragma once

#include <cstdint>

#include "shared/game/player.hpp"

namespace scrump {

/// What a world keeps for each player slot.
struct PlayerRecord {
    PlayerState player;
    int score = 0;
    Timer pick_ticks = 0;           ///< Until they can pick from a tree again.
    std::uint8_t rewind_ticks = 0;  ///< How far in the past they see everyone else.
    bool is_present = false;
};

}  // namespace scrump
