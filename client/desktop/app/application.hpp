#pragma once

#include "client/desktop/profile/command_line.hpp"

namespace scrump::desktop {

/// Opens the window and runs the game until it is closed. Returns the exit status.
/// Throws AssetError for bad replacement assets, and std::runtime_error if there is no display.
int run_application(const CommandLine& options);

}  // namespace scrump::desktop
