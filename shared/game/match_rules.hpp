#pragma once

#include <cstdint>

#include "shared/game/modes.hpp"

namespace scrump {

enum class Phase : std::uint8_t { warmup, countdown, playing, results };

inline constexpr int max_rooms = 512;  ///< In one server.

struct MatchRules {
    Mode mode = Mode::free_for_all;
    int max_players = 16;
    int round_seconds = 180;
    Phase first_phase = Phase::warmup;
};

}  // namespace scrump
