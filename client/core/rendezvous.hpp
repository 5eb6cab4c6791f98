#pragma once

#include <list>

#include "client/core/client_options.hpp"
#include "shared/directory/link.hpp"
#include "shared/protocol/reason.hpp"

namespace scrump::client {

/// A guest's dealings with its directories. It asks them all for an invite's host, checks the key against the invite,
/// and from then on keeps a ticket with the one that answered, through that one's restarts and changes of address.
class Rendezvous {
public:
    Rendezvous(const ClientOptions& options, const net::Secret& seed, net::DatagramSink& out, net::Time now);

    /// False if the datagram is not from a directory.
    bool receive(net::Time now, const net::Endpoint& from, net::ByteView datagram);
    void update(net::Time now);
    net::Time next_update() const;

    /// Has the host told who is behind the ticket, so that it answers them and punches toward them.
    void introduce(net::Time now);
    void leave();

    /// Set once the host is found. Its `ticket` is 0 while the directory has forgotten it.
    const std::optional<directory::Met>& host() const { return host_; }
    /// The directory that found the host.
    const net::Endpoint& directory() const { return asks_.front().link.endpoint(); }
    /// Set when no directory will find the host.
    const std::optional<protocol::Ending>& failure() const { return failure_; }

private:
    struct Ask {
        directory::Link link;
        net::Time again_at = net::Time::max();
        directory::Problem problem = directory::Problem::none;  ///< Set when it is given up.
    };

    void send_meet(net::Time now, Ask& ask, bool introduce);
    void on_met(net::Time now, Ask& ask, directory::Met met);
    void on_refused(net::Time now, Ask& ask, directory::Problem problem);
    void fail_if_all_gave_up();

    directory::Code code_;
    directory::Meet request_;
    net::Time began_;
    std::list<Ask> asks_;
    std::optional<directory::Met> host_;
    std::optional<protocol::Ending> failure_;
};

}  // namespace scrump::client
