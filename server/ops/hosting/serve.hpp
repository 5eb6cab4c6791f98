#pragma once

#include <string>

#include "server/ops/hosting/live_config.hpp"

namespace scrump::server {

/// Runs a server, logging to standard output, until a signal, a drain or idleness stops it. SIGHUP reloads.
/// Throws whatever keeps it from starting, and std::runtime_error if it stops with results unsaved.
void serve(const Settings& settings, const SettingsSource& source, const std::string& version);

}  // namespace scrump::server
