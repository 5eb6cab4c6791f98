#pragma once

#include "server/reports/server_event.hpp"
#include "server/rooms/roster.hpp"

namespace scrump::server {

/// Fills in `standings` and `outcome` from all who took part. `round` has its mode, team scores and seconds already.
void add_standings(RoundEnded& round, const Roster& roster, bool cut_short);

}  // namespace scrump::server
