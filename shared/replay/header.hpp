#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "shared/game/match_rules.hpp"
#include "shared/game/tuning.hpp"

namespace scrump::replay {

/// Well above the longest round that a server can be set to play.
inline constexpr int max_ticks = 6 * 60 * 60 * ticks_per_second;

/// Where a round was played, and all that its World was made from.
struct Header {
    std::string release;
    int rules_version = 0;
    std::int64_t started_at_ms = 0;  ///< Since 1970, UTC.
    std::string server_name;
    int room = 0;
    std::vector<std::uint8_t> encoded_arena;
    Tuning tuning;
    MatchRules rules;
    std::uint64_t seed = 0;
    int entity_count = 0;
};

}  // namespace scrump::replay
