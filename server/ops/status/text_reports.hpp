#pragma once

#include <span>
#include <string>

#include "server/ops/status/overview.hpp"

namespace scrump::server {

// Tables for an operator's terminal. Users' text is quoted and comes last, so it cannot pose as another column.

std::string status_text(const Overview& overview);
std::string players_text(const Overview& overview);
std::string leavers_text(std::span<const Leaver> leavers);
std::string allowed_text(std::span<const Allow> allowed, bool is_in_force);
std::string bans_text(std::span<const Ban> bans);

}  // namespace scrump::server
