#pragma once

#include <deque>

#include "shared/directory/link.hpp"
#include "shared/platform/udp_socket.hpp"

namespace scrump::test {

/// A host or a guest with no game in it. It has a socket, an address and a key of its own, and a real session.
struct StandIn {
    StandIn(platform::EventLoop& loop, const net::Endpoint& directory, int number);
    void read_socket();

    platform::UdpSocket socket;
    net::KeyPair key = net::KeyPair::from_secret(net::random_secret());
    directory::Link link;
    directory::Message request;  ///< Sent at each `interval`.
    net::Duration interval{};
    net::Time ask_at;
    bool is_accepted = false;
    net::Ticket ticket = 0;  ///< A guest's.
    std::function<void(StandIn&, net::ByteView)> on_relayed;
    net::Duration::rep newest_received = 0;  ///< When that was sent.
};

/// Many of them on one thread, which polls their sockets and never sleeps, so that its own waking is no part of any
/// delay.
class StandIns {
public:
    explicit StandIns(const net::Endpoint& directory) : directory_(directory) {}

    /// A public server with a name as long as any may be.
    StandIn& add_host(net::Duration interval);
    StandIn& add_guest(const StandIn& host);

    /// Keeps their sessions going, and calls `step` between their turns until it returns false.
    void run_while(const std::function<bool(net::Time)>& step);
    /// Throws if that takes a minute.
    void run_until_all_are_accepted();

    platform::EventLoop& loop() { return loop_; }

private:
    StandIn& add(net::Duration interval);
    void keep_up_one(net::Time now);

    net::Endpoint directory_;
    platform::EventLoop loop_;  ///< Never run.
    std::deque<StandIn> all_;
    std::size_t next_ = 0;
    net::Time last_start_;
};

}  // namespace scrump::test
