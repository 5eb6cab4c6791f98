#pragma once

#include <map>

#include "shared/platform/udp_socket.hpp"
#include "tests/simulator/host.hpp"

namespace scrump::test {

inline constexpr net::Ip loopback = net::Ip::v4(127, 0, 0, 1);

/// The real clock, and real sockets to a server on 127.0.0.1. Each address that a test sends from stands
/// for a socket of its own.
class LoopbackSockets final : public Network {
public:
    explicit LoopbackSockets(std::uint16_t server_port, platform::SocketKind kind = platform::SocketKind::native)
        : server_{loopback, server_port}, kind_(kind) {}

    net::Time now() const override { return platform::now(); }
    void advance(const Receiver& receiver) override;
    void send(const net::Endpoint& from, net::ByteView datagram) override;

private:
    net::Endpoint server_;
    platform::SocketKind kind_;
    platform::EventLoop never_run_;
    std::map<net::Endpoint, platform::UdpSocket> sockets_;
};

inline std::shared_ptr<const server::Setup> setup_from(server::ServerConfig config) {
    return std::make_shared<const server::Setup>(std::move(config), platform::now());
}

/// The real server, with its threads and sockets.
class LoopbackHost final : public Host {
public:
    explicit LoopbackHost(server::ServerConfig config, server::NetworkConfig network = {});

    net::Time now() const override { return sockets_.now(); }
    void advance(const Receiver& receiver) override { sockets_.advance(receiver); }
    void send(const net::Endpoint& from, net::ByteView datagram) override { sockets_.send(from, datagram); }
    void command(const server::Command& command) override { server_.command(command); }
    server::ServerReport report() override { return server_.report(std::chrono::minutes{1}).value(); }

    const server::NetworkGrant& grant() const { return server_.grant(); }

private:
    server::GameServer server_;
    LoopbackSockets sockets_;
};

}  // namespace scrump::test
