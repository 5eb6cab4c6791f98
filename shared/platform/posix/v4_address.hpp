#pragma once

#include <netinet/in.h>

#include <bit>

#include "shared/net/endpoint.hpp"

namespace scrump::platform {

inline net::Ip from_v4(in_addr address) {
    const auto bytes = std::bit_cast<std::array<std::uint8_t, 4>>(address);
    return net::Ip::v4(bytes[0], bytes[1], bytes[2], bytes[3]);
}

}  // namespace scrump::platform
