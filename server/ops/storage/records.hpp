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

/// An entry of the allow-list.
struct Allow {
    std::string target;  ///< Spelt as a ban's is.
    std::string name;
    std::int64_t added_at = 0;

    bool operator==(const Allow&) const = default;
};

struct Disallow {
    std::string target;
};

/// How often the invite has been renewed. It is here so that a restore does not bring an old invite back.
struct InviteRenewals {
    std::uint32_t count = 0;
};

/// One write to the database.
using Change = std::variant<RoundResult, Ban, Unban, Allow, Disallow, InviteRenewals>;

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

struct SavedStanding {
    std::string key;  ///< Empty for a bot, and for a player who has been forgotten.
    std::string name;
    int team = 0;
    int score = 0;
    std::optional<bool> won;  ///< Release 1 did not save it.
};

/// A round as the database has it.
struct SavedRound {
    std::int64_t id = 0;
    std::int64_t ended_at = 0;
    int room = 0;
    std::string map;
    std::string mode;
    int seconds = 0;
    std::optional<std::array<int, 2>> team_scores;  ///< Unset in a mode that has no teams.
    bool cut_short = false;
    std::vector<SavedStanding> standings;  ///< Best first.
};

/// What anyone may see.
struct Results {
    std::vector<LeaderboardRow> leaderboard;  ///< Best first.
    std::vector<SavedRound> rounds;           ///< Newest first.
};

}  // namespace scrump::server
