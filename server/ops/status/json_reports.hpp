#pragma once

#include <span>
#include <string>

#include "server/ops/status/invite_report.hpp"
#include "server/ops/status/overview.hpp"

namespace scrump::server {

// Scripts read these, so fields are only ever added.

/// Fit for the public: it has no player's address or position.
std::string status_json(const Overview& overview);
std::string leaderboard_json(std::span<const LeaderboardRow> leaders);
std::string rounds_json(std::span<const SavedRound> rounds);

/// For the admin socket alone. Fill bots are left out.
std::string players_json(const Overview& overview);
std::string leavers_json(std::span<const Leaver> leavers);
std::string allowed_json(std::span<const Allow> allowed, bool is_in_force);
std::string bans_json(std::span<const Ban> bans);
std::string invite_json(const InviteReport& report);
std::string message_json(const std::string& message);

}  // namespace scrump::server
