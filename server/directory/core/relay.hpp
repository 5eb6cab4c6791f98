#pragma once

#include <boost/unordered/unordered_flat_map.hpp>

#include "server/directory/core/byte_budget.hpp"
#include "server/directory/core/registry.hpp"
#include "server/directory/core/reports.hpp"

namespace scrump::directory {

/// Passes datagrams between guests and their hosts. A ticket joins two addresses that have each finished a handshake,
/// and a datagram goes from either of them to the other, and nowhere else.
///
/// Each costs one look-up in a hash table and a copy: the relay has no keys, and allocates nothing.
class Relay {
public:
    static constexpr std::chrono::seconds ticket_lifetime{30};

    struct Traffic {
        ByteBudget this_second;
        ByteBudget today;
    };
    /// The guests from one IPv4 address or IPv6 /48. It outlasts their tickets, so new ones bring no new allowance.
    struct Site {
        Traffic traffic;
        int guests = 0;
    };

    struct Guest {
        net::Route route;
        Server* host = nullptr;
        Site* site = nullptr;
        Lookup lookup = 0;  ///< That it came by. The host may have renewed its invite since.
        net::Time last_heard;
        net::Time last_relayed;
        ByteBudget to_host;
        ByteBudget from_host;
    };

    Relay(const Limits& limits, const net::Secret& seed, Counters& counters, net::DatagramSink& out)
        : limits_(limits), secrets_(seed), counters_(counters), out_(out) {}

    void forward(net::Time now, const net::Route& from, net::Ticket ticket, net::ByteView datagram);

    /// 0 if there is no room.
    net::Ticket open(net::Time now, const net::Route& guest, Server& host, Lookup lookup);
    /// Null if there is none. The pointer lasts until a ticket is next opened or closed.
    Guest* find(net::Ticket ticket);
    void close(net::Ticket ticket);
    template <typename Predicate>
    void close_if(Predicate is_over) {
        std::vector<net::Ticket> over;
        for (const auto& [ticket, guest] : guests_) {
            if (is_over(guest)) over.push_back(ticket);
        }
        for (const net::Ticket ticket : over) close(ticket);
    }

    void forget_idle_sites(net::Time now);

    /// False if it is turned off, or so near the day's limit that what is left is kept for those who are playing.
    bool takes_more(net::Time now) const;
    std::size_t guests() const { return guests_.size(); }
    std::size_t relayed_guests(net::Time now) const;

private:
    /// `share` is of the limits for the whole relay.
    bool has(net::Time now, const Traffic& traffic, double share, double bytes) const;
    void spend(net::Time now, Traffic& traffic, double share, double bytes) const;
    ByteRate rate_by_second(double share) const;
    ByteRate daily_rate(double share) const;

    const Limits& limits_;
    net::SecretSource secrets_;
    Counters& counters_;
    net::DatagramSink& out_;
    boost::unordered_flat_map<net::Ticket, Guest> guests_;
    NetworkCounts counts_;
    std::map<net::Ip, Site> sites_;
    Traffic traffic_;
};

}  // namespace scrump::directory
