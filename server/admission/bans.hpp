#pragma once

#include <map>

#include "shared/net/endpoint.hpp"
#include "shared/net/keys.hpp"
#include "shared/net/time.hpp"

namespace scrump::server {

/// Each with the time at which it ends.
struct Bans {
    std::map<net::PublicKey, net::Time> keys;
    std::map<net::Ip, net::Time> addresses;

    bool cover(net::Time now, const net::PublicKey& key, const net::Ip& address) const {
        return (keys.contains(key) && now < keys.at(key)) ||
               (addresses.contains(address) && now < addresses.at(address));
    }
};

}  // namespace scrump::server
