#pragma once

#include <variant>

#include "server/core/server_event.hpp"
#include "shared/net/secure_link.hpp"

namespace scrump::server {

/// A visitor whom the gate has let in, on the way to the worker that runs their room.
struct Admission {
    int room = 0;
    net::ConnectionId id = 0;
    Visitor visitor;
    std::uint8_t colour = 0;
    net::Route route;
    net::SecureLink link;
    net::Duration round_trip{};  ///< Of the handshake.
};

/// A session whose key has joined again.
struct Eviction {
    int room = 0;
    net::ConnectionId id = 0;
};

using Handover = std::variant<Admission, Eviction>;

/// How rooms and sockets are dealt out to workers. Socket 0 is the gate's.
struct Layout {
    int workers = 1;
    int sockets_per_worker = 1;
    int sessions_per_socket = 1 << 16;  ///< A socket is filled to this before the next is used.

    int worker_of_room(int room) const { return room % workers; }
    int worker_for(const Handover& handover) const {
        return worker_of_room(std::visit([](const auto& each) { return each.room; }, handover));
    }
    int first_socket_of(int worker) const { return 1 + worker * sockets_per_worker; }
    static int socket_of(net::ConnectionId id) { return static_cast<int>(id & 0xFF); }
};

}  // namespace scrump::server
