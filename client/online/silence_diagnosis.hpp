#pragma once

#include <optional>

#include "shared/directory/link.hpp"
#include "shared/platform/udp_check.hpp"

namespace scrump::client {

/// Looks for the cause when a directory says nothing.
///
/// A machine refuses only about one datagram a second from any address, after the first few. So this one's go before
/// the client's own, and once the silence has lasted a second, far more often than those.
class SilenceDiagnosis {
public:
    SilenceDiagnosis(const directory::Endpoints& directory, net::Time now);

    /// As when any datagram has come, which shows that UDP gets through.
    void stop();
    /// Call it at each update, before anything else is sent.
    bool udp_seems_blocked(net::Time now);
    net::Time next_update() const { return silent_ ? try_at_ : net::Time::max(); }

private:
    std::optional<net::Endpoint> silent_;
    net::Time began_;
    net::Time try_at_;
    std::optional<platform::UdpCheck> check_;
};

}  // namespace scrump::client
