#pragma once

#include "server/ops/admin/admin_message.hpp"

namespace scrump::server {

/// The operator's end of a command. For `backup FILE` it writes the file, even if the server is not running.
/// Throws as `ask_server` does, and RefusedFile.
AdminReply run_admin_command(const std::filesystem::path& data_folder, const AdminRequest& request);

}  // namespace scrump::server
