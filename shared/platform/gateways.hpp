#pragma once

#include <vector>

#include "shared/net/endpoint.hpp"

namespace scrump::platform {

/// The routers that this machine's default routes lead to. In a container, that is where Docker's proxy calls from.
std::vector<net::Ip> default_gateways();

}  // namespace scrump::platform
