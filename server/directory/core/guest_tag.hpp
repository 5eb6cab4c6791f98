#pragma once

#include "shared/net/endpoint.hpp"
#include "shared/net/keys.hpp"

namespace scrump::directory {

/// What one host knows a guest by who hides their address: a keyed hash of it, which differs from host to host.
///
/// It has the form of an IPv6 address in 100::/8, which no machine has, and guests who share a /64 or a /48 share
/// that much of their tags. So a host's bans and limits work on it as on any address.
net::Endpoint tag_for(const net::Secret& directory_secret, const net::PublicKey& host, const net::Endpoint& guest);

}  // namespace scrump::directory
