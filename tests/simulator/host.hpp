#pragma once

#include <functional>

#include "server/runtime/game_server.hpp"
#include "shared/net/datagram.hpp"
#include "shared/net/time.hpp"

namespace scrump::test {

/// A clock and a way to a server, either simulated or real, so that one scenario can run on both.
class Network {
public:
    using Receiver = std::function<void(const net::Endpoint& to, net::ByteView)>;

    virtual ~Network() = default;
    virtual net::Time now() const = 0;
    /// Lets about a millisecond pass, and hands over what the server has sent.
    virtual void advance(const Receiver& receiver) = 0;
    virtual void send(const net::Endpoint& from, net::ByteView datagram) = 0;
};

/// A network whose server is in this process.
class Host : public Network {
public:
    virtual void command(const server::Command& command) = 0;
    virtual server::ServerReport report() = 0;
};

}  // namespace scrump::test
