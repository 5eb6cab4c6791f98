#pragma once

#include "shared/net/handshake_datagrams.hpp"
#include "shared/net/keys.hpp"
#include "shared/net/time.hpp"

namespace scrump::server {

/// A cookie is a keyed hash of an address and the time. Only someone who receives at that address can
/// return it, and the server need remember nothing to check it.
class CookieJar {
public:
    explicit CookieJar(const net::Secret& secret) : secret_(secret) {}

    net::Cookie issue(net::Time now, const net::Endpoint& peer) const;
    /// A cookie is good for 10 to 20 seconds.
    bool accepts(net::Time now, const net::Endpoint& peer, const net::Cookie& cookie) const;

private:
    net::Secret secret_;
};

}  // namespace scrump::server
