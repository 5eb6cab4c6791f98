#include "tests/simulator/loopback_host.hpp"

#include <thread>

namespace scrump::test {
namespace {

server::NetworkConfig on_loopback(server::NetworkConfig network) {
    network.bind = loopback;
    network.port = 0;
    return network;
}

}  // namespace

LoopbackHost::LoopbackHost(server::ServerConfig config, server::NetworkConfig network)
    : server_(setup_from(std::move(config)), on_loopback(network), {}, [](const server::ServerEvent&) {}),
      sockets_(grant().endpoint.port, network.socket_kind) {}

void LoopbackSockets::advance(const Receiver& receiver) {
    std::this_thread::sleep_for(std::chrono::milliseconds{1});  // The polling interval; callers wait on conditions.
    for (auto& entry : sockets_) {
        entry.second.receive([&](const net::Route&, net::ByteView datagram) { receiver(entry.first, datagram); });
    }
}

void LoopbackSockets::send(const net::Endpoint& from, net::ByteView datagram) {
    const platform::SocketOptions options{.bind = loopback, .kind = kind_};
    sockets_.try_emplace(from, never_run_, options).first->second.send({server_}, datagram);
}

}  // namespace scrump::test
