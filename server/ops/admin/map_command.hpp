#pragma once

#include "server/ops/admin/controls.hpp"

namespace scrump::server {

/// `map MAP [ROOM]`. A moderator changes their own room, to a bundled map or one from a rotation: only the admin can
/// have the server open a file.
SlowCommands::Work change_map(const AdminRequest& request, const Controls& controls, Log& log);

}  // namespace scrump::server
