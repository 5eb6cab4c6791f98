#pragma once

#include <map>
#include <optional>
#include <vector>

#include "shared/net/keys.hpp"
#include "shared/net/time.hpp"
#include "shared/protocol/status.hpp"

namespace scrump::desktop {

struct FoundServer {
    net::Address address;
    bool on_lan = false;  ///< It answered a broadcast, rather than being asked by name.
    protocol::StatusReply status;
    net::Duration ping{};
    net::Time heard_at;
};

/// Matches status replies to the queries that asked for them. It does no I/O.
class ServerList {
public:
    static constexpr std::size_t max_servers = 64;
    static constexpr std::chrono::seconds forget_after{7};

    explicit ServerList(const net::Secret& seed) : tokens_(seed) {}

    /// The token for a query that is about to go to `server`, or, with none, to the whole LAN.
    std::uint64_t ask(const std::optional<net::Address>& server, net::Time now);
    /// Ignores a reply that nobody asked for.
    void hear(const net::Endpoint& from, protocol::StatusReply reply, net::Time now);
    /// Drops the servers that have gone quiet.
    void expire(net::Time now);

    /// In the order they were found, so that a row does not move from under the pointer.
    const std::vector<FoundServer>& servers() const { return servers_; }

private:
    struct Query {
        std::optional<net::Address> server;
        net::Time sent_at;
    };

    net::SecretSource tokens_;
    std::map<std::uint64_t, Query> queries_;
    std::vector<FoundServer> servers_;
};

}  // namespace scrump::desktop
