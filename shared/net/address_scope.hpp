#pragma once

#include "shared/net/endpoint.hpp"

namespace scrump::net {

/// How far an address reaches, narrowest first.
enum class AddressScope : std::uint8_t {
    none,  ///< Not one machine's: unspecified, multicast, broadcast or reserved.
    loopback,
    private_network,  ///< A LAN's, a link's or a carrier's.
    global,
};

AddressScope scope_of(const Ip& ip);

}  // namespace scrump::net
