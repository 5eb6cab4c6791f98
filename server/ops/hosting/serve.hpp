#pragma once

#include <string>

#include "server/ops/settings/settings.hpp"

namespace scrump::server {

/// Runs a server, logging to standard output, until a signal, a drain or idleness stops it.
/// Throws whatever keeps it from starting, and std::runtime_error if it stops with results unsaved.
void serve(const Settings& settings, const std::string& version);

}  // namespace scrump::server
