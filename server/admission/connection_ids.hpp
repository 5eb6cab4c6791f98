#pragma once

#include "shared/net/secure_link.hpp"

namespace scrump::server {

/// Names connections. An id also steers its datagrams to the thread that runs the room, so the runtime picks it.
class ConnectionIds {
public:
    virtual ~ConnectionIds() = default;
    virtual net::ConnectionId allocate(int room) = 0;
    virtual void release(net::ConnectionId id) = 0;
};

}  // namespace scrump::server
