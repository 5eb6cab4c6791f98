#pragma once

#include "server/directory/ops/settings.hpp"

namespace scrump::directory {

/// Runs a directory until SIGTERM or SIGINT. `read_settings` is called at the start, and for each reload. Throws if it
/// cannot start.
void serve(const std::function<Settings()>& read_settings, const std::string& version);

}  // namespace scrump::directory
