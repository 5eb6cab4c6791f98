#pragma once

#include <deque>
#include <map>
#include <set>

#include "server/directory/core/config.hpp"
#include "server/directory/core/networks.hpp"
#include "shared/directory/messages.hpp"

namespace scrump::directory {

struct Server {
    net::PublicKey key;
    net::Route route;
    Register registration;
    net::Time last_heard;
    bool verified = false;
    std::set<net::Ticket> tickets;  ///< Its guests'. The Relay keeps this.

    bool is_listed() const { return registration.code.has_value(); }
    Listing listing() const;
};

/// The registered servers, by key and by lookup. A Server stays where it is until it is removed.
class Registry {
public:
    static constexpr std::chrono::seconds lifetime{20};

    /// Adds the server or brings it up to date, unless there is a problem.
    Problem put(net::Time now, const net::PublicKey& key, const net::Route& route, Register registration,
                const Policy& policy);
    void remove(const Server& server);

    /// Null if there is none.
    Server* find(const net::PublicKey& key);
    Server* find(Lookup lookup);
    /// Whether a server that has gone had this lookup, as far as is remembered.
    bool has_gone(Lookup lookup) const { return gone_.contains(lookup); }

    std::map<net::PublicKey, Server>& servers() { return servers_; }
    const std::map<net::PublicKey, Server>& servers() const { return servers_; }

private:
    Problem objection(const net::PublicKey& key, const net::Ip& address, const Register& registration,
                      const Policy& policy);
    void release_lookup(const Server& server);

    std::map<net::PublicKey, Server> servers_;
    std::map<Lookup, Server*> by_lookup_;
    NetworkCounts counts_;
    std::set<Lookup> gone_;
    std::deque<Lookup> gone_by_age_;
};

}  // namespace scrump::directory
