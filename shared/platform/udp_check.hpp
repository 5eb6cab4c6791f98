#pragma once

#include <memory>

#include "shared/net/datagram.hpp"

namespace scrump::platform {

/// Tells a network that blocks UDP from a peer that is down, when neither gives an answer.
///
/// A machine that is up answers a TCP connection to any port, if only with a refusal, and refuses a datagram for a port
/// where nothing listens. So if TCP gets through and a datagram brings nothing at all, something drops UDP on the way.
class UdpCheck {
public:
    /// Nothing here blocks, and nothing is sent until it is asked for.
    explicit UdpCheck(const net::Endpoint& peer);
    ~UdpCheck();

    /// `datagram` is one that the peer would answer. Once one has got through, no more are sent.
    void try_udp(net::ByteView datagram);
    /// Only the first call counts.
    void try_tcp();

    /// By what has come back so far, so it is wrong until a round trip has passed.
    bool seems_blocked();

private:
    struct Asio;
    std::unique_ptr<Asio> asio_;
};

}  // namespace scrump::platform
