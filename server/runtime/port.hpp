#pragma once

#include "server/runtime/game_server.hpp"
#include "server/runtime/layout.hpp"
#include "shared/platform/udp_socket.hpp"

namespace scrump::server {

/// The sockets behind the server's one UDP port: the acceptor's, then each worker's.
///
/// A worker has as many as it needs for its players' inputs to wait a few ticks in the kernel. A stock
/// kernel grants each socket only 256 small datagrams, and more sockets cost far less than more wake-ups.
class Port {
public:
    Port(platform::EventLoop& acceptor_loop, const NetworkConfig& network, const Setup& setup);

    /// False where the kernel cannot steer by connection id. The acceptor's socket then takes everything,
    /// and one worker shares its thread.
    bool is_steered() const { return sockets_.size() > 1; }
    const Layout& layout() const { return layout_; }
    platform::UdpSocket& acceptor_socket() { return *sockets_.front(); }
    std::span<const std::unique_ptr<platform::UdpSocket>> sockets_of(int worker) const;
    /// How many small datagrams one socket holds.
    std::size_t socket_capacity() const { return socket_capacity_; }

    NetworkGrant grant() const;
    std::uint64_t kernel_drops() const;
    std::uint64_t refused_sends() const;

private:
    platform::EventLoop never_run_;  ///< Workers poll once a tick, and must not be woken by each arrival.
    std::vector<std::unique_ptr<platform::UdpSocket>> sockets_;
    std::size_t socket_capacity_ = 0;
    Layout layout_;
};

}  // namespace scrump::server
