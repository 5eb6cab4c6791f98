#pragma once

#include <functional>
#include <memory>

#include "server/directory/core/config.hpp"
#include "server/directory/core/reports.hpp"
#include "shared/directory/invite.hpp"
#include "shared/platform/udp_socket.hpp"

namespace scrump::directory {

struct NetworkConfig {
    std::optional<net::Ip> bind;  ///< Unset: every address.
    std::uint16_t port = default_port;
    int receive_buffer = 8 << 20;
    platform::SocketKind socket_kind = platform::SocketKind::native;
};

/// The running directory: one socket and one thread round the core. Any thread but its own may call it.
class DirectoryServer {
public:
    /// Called on the thread that relays, so it must hand slow work to another.
    using EventHandler = std::function<void(const Event&)>;

    /// Starts serving. Throws std::runtime_error with the cause, as when the port is in use.
    DirectoryServer(const net::KeyPair& key, Policy policy, const NetworkConfig& network, EventHandler on_event);
    ~DirectoryServer();

    net::Endpoint endpoint() const;
    /// As the kernel counts it.
    int receive_buffer_bytes() const;

    /// Unset if the thread does not answer in time. Both take time from the relay, so a caller that strangers can
    /// drive should keep the answer a while.
    std::optional<Report> report(std::chrono::milliseconds timeout);
    std::optional<std::vector<ServerRecord>> servers(std::chrono::milliseconds timeout);

    void set_policy(Policy policy);

private:
    struct Shell;
    std::unique_ptr<Shell> shell_;
};

}  // namespace scrump::directory
