#pragma once

#include <future>

#include "server/admission/registrar.hpp"
#include "shared/platform/udp_socket.hpp"

namespace scrump::server {

/// Gives a Registrar its clock and its addresses, on the acceptor's loop. Names are looked up on a thread apart, since
/// that can take seconds, and nobody who joins directly should wait for a directory.
class RegistrarShell {
public:
    using ChangeHandler = std::function<void(const Registration&)>;

    /// `bound` is the game socket's address, and `out` is where the registrar's datagrams gather.
    RegistrarShell(platform::EventLoop& loop, Registrar& registrar, const net::Endpoint& bound,
                   platform::SendBatch& out, ChangeHandler on_change);

    void configure(const DirectoryConfig& config);
    /// Call it after the registrar has been given anything.
    void update();

private:
    void look_up(net::Time now);

    Registrar& registrar_;
    net::Endpoint bound_;
    platform::SendBatch& out_;
    ChangeHandler on_change_;
    Registration reported_;
    std::future<directory::Endpoints> looked_up_;
    net::Time look_up_at_ = net::Time::max();
    platform::Timer timer_;
    net::Time wake_at_ = net::Time::max();
};

}  // namespace scrump::server
