#include "shared/platform/gateways.hpp"

namespace scrump::platform {

/// They matter only in a container, which is Linux.
std::vector<net::Ip> default_gateways() { return {}; }

}  // namespace scrump::platform
