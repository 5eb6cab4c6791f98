#pragma once

#include "client/core/server_list.hpp"
#include "client/online/silence_diagnosis.hpp"
#include "shared/platform/udp_socket.hpp"

namespace scrump::client {

/// A ServerList on a socket of its own. Nothing here blocks, and `loop` need not be run. To refresh, make another.
class OnlineServerList {
public:
    /// `directory` is as `resolve_directory` gives it. Throws std::runtime_error if no socket can be opened.
    OnlineServerList(platform::EventLoop& loop, const directory::Endpoints& directory);

    /// Reads the socket, and runs what is due. Call it each frame until the list is done.
    void poll(net::Time now);

    const ServerList& list() const { return list_; }
    /// The list's, with blocked UDP told from a directory that is down.
    directory::Problem problem() const;
    platform::UdpSocket& socket() { return socket_; }

private:
    platform::UdpSocket socket_;
    ServerList list_;
    SilenceDiagnosis diagnosis_;
    bool udp_blocked_ = false;
};

}  // namespace scrump::client
