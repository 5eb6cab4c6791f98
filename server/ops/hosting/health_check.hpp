#pragma once

#include "server/ops/admin/admin_message.hpp"
#include "server/ops/settings/settings.hpp"

namespace scrump::server {

/// Asks whether the server with these settings is able to tick: over its admin socket, or, since a read-only disk
/// leaves it without one, over its HTTP port. Throws std::runtime_error if it cannot be reached.
AdminReply check_health(const Settings& settings);

}  // namespace scrump::server
