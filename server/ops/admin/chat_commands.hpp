#pragma once

#include "server/ops/admin/console.hpp"

namespace scrump::server {

/// Gives the console a command that a player typed in the chat, in their name and with their role, and tells them the
/// outcome. Call it on the console's loop.
void run_typed_command(Console& console, const CommandTyped& typed);

}  // namespace scrump::server
