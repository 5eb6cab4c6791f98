#pragma once

#include "server/ops/storage/records.hpp"

namespace scrump::server {

/// One HTML page with the leaderboard and the latest rounds. It has no script, and fetches nothing.
std::string leaderboard_page(std::string_view server_name, const Results& results);

}  // namespace scrump::server
