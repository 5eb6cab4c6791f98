#pragma once

#include <functional>

#include "server/ops/storage/database.hpp"

namespace scrump::server {

/// Work that grows with the database. Each call does a short step of it, and returns true after the last. Every call
/// is given the same connection, which outlives the job. A step that throws ends the job.
using DatabaseJob = std::function<bool(Database&)>;

/// As DatabaseCopy.
DatabaseJob copy_job(std::filesystem::path draft);

/// Deletes the rounds that ended before a Unix time, with their standings, and then reports how many there were.
DatabaseJob prune_job(std::int64_t before, std::function<void(std::int64_t rounds)> on_done);

/// What a forgotten player is called in the standings of past rounds.
inline constexpr auto forgotten_name = "(removed)";

/// Removes a row from the leaderboard, and its key and name from past rounds. `wanted` is a name, or at least 8
/// digits of a key. It throws, having changed nothing, unless exactly one row matches.
DatabaseJob forget_job(std::string wanted, std::function<void(const LeaderboardRow&)> on_done);

}  // namespace scrump::server
