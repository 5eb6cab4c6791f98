#pragma once

#include <string>

#include "server/ops/status/overview.hpp"

namespace scrump::server {

/// Prometheus's text format. The tick threads count in plain integers of their own, so the families are built
/// at each scrape, and a tick never touches a registry's locks.
std::string metrics_text(const Overview& overview);

}  // namespace scrump::server
