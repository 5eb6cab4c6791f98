#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "server/admission/access.hpp"
#include "server/admission/directory_config.hpp"
#include "server/reports/counters.hpp"
#include "server/reports/room_status.hpp"
#include "server/reports/server_event.hpp"
#include "server/rooms/command.hpp"
#include "server/rooms/setup.hpp"
#include "shared/platform/udp_socket.hpp"

namespace scrump::server {

struct NetworkConfig {
    std::optional<net::Ip> bind;  ///< Unset: every address.
    std::uint16_t port = net::default_port;
    int threads = 1;  ///< For rooms; no more are started than there are rooms.
    int receive_buffer = 4 << 20;
    platform::SocketKind socket_kind = platform::SocketKind::native;
    DirectoryConfig directory;
    /// If set, called on the handshake thread each time that the registration changes.
    std::function<void(const Registration&)> on_registration;
};

/// What the system gave, for the log.
struct NetworkGrant {
    net::Endpoint endpoint;
    int threads = 0;
    int sockets = 0;
    int receive_buffer = 0;  ///< For each socket, as the kernel counts it.
};

struct ServerReport {
    std::vector<RoomStatus> rooms;
    Counters counters;
    std::vector<HeldPlace> held;
    Registration registration;
};

/// The running game: its sockets and threads round the cores. Any thread but its own may call it.
class GameServer {
public:
    /// Called on the handshake thread, in each room's order. It should hand slow work to another.
    using EventHandler = std::function<void(const ServerEvent&)>;

    /// Starts serving. Throws std::runtime_error with the cause, as when the port is in use.
    GameServer(const std::shared_ptr<const Setup>& setup, const NetworkConfig& network, Access access,
               EventHandler on_event);
    /// Tells the clients, delivers the last events, and stops the threads.
    ~GameServer();

    const NetworkGrant& grant() const;

    /// Asks every thread, between its ticks. Unset if one does not answer in time, and so cannot tick.
    /// This takes time from the rooms, so a caller that strangers can drive should keep the answer a while.
    std::optional<ServerReport> report(std::chrono::milliseconds timeout);

    /// Drain and ShutDown also refuse new joins. Prepare a ChangeMap's map with `prepare_map`.
    void command(const Command& command);
    /// Holds for those who join from now on. Kick those who are already in.
    void set_access(Access access);
    /// As to renew the invite. Those who are in stay in, unless they are relayed by a directory that this leaves.
    void set_directory(DirectoryConfig config);

private:
    struct Threads;
    std::unique_ptr<Threads> threads_;
};

}  // namespace scrump::server
