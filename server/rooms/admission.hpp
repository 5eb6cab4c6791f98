#pragma once

#include <variant>

#include "server/reports/server_event.hpp"
#include "shared/net/secure_link.hpp"

namespace scrump::server {

/// A visitor whom the acceptor has let in, on the way to the worker that runs their room.
struct Admission {
    int room = 0;
    net::ConnectionId id = 0;
    Visitor visitor;
    std::uint8_t colour = 0;
    net::Route route;
    net::SecureLink link;
    net::Duration round_trip{};  ///< Of the handshake.
};

/// A connection whose key has joined again.
struct Eviction {
    int room = 0;
    net::ConnectionId id = 0;
};

using Handover = std::variant<Admission, Eviction>;

}  // namespace scrump::server
