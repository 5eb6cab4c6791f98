#pragma once

#include <cstdint>
#include <string>
#include <variant>

#include "server/reports/server_event.hpp"

namespace scrump::server {

struct RoundResult {
    RoundEnded round;
    std::int64_t ended_at = 0;  ///< Unix time.
};

struct Ban {
    std::string target;  ///< A key in lower-case hexadecimal, or an IP address as `net::to_string` spells it.
    std::string name;    ///< What the player was called, if they were here.
    std::string reason;
    std::int64_t banned_at = 0;
    std::optional<std::int64_t> ends_at;  ///< Unset: never.

    bool operator==(const Ban&) const = default;
};

struct Unban {
    std::string target;
};

/// One write to the database.
using Change = std::variant<RoundResult, Ban, Unban>;

/// A row of the leaderboard.
struct LeaderboardRow {
    std::string key;
    std::string name;
    std::int64_t rounds = 0;
    std::int64_t wins = 0;
    std::int64_t score = 0;
    std::int64_t best_score = 0;

    bool operator==(const LeaderboardRow&) const = default;
};

}  // namespace scrump::server
