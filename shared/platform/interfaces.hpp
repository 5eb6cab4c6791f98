#pragma once

#include <vector>

#include "shared/net/endpoint.hpp"

namespace scrump::platform {

inline constexpr net::Ip loopback = net::Ip::v4(127, 0, 0, 1);

/// This computer's place on one IPv4 network.
struct LanInterface {
    net::Ip address;
    net::Ip broadcast;
};

/// Those that are up and can broadcast.
std::vector<LanInterface> lan_interfaces();

/// This computer's IPv6 addresses that reach beyond one link.
std::vector<net::Ip> ipv6_addresses();

}  // namespace scrump::platform
