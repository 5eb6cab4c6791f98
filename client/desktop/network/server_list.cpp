#include "client/desktop/network/server_list.hpp"

#include <algorithm>
#include <utility>

namespace scrump::desktop {

std::uint64_t ServerList::ask(const std::optional<net::Address>& server, net::Time now) {
    const std::uint64_t token = tokens_.next_number();
    queries_[token] = {server, now};
    return token;
}

void ServerList::hear(const net::Endpoint& from, protocol::StatusReply reply, net::Time now) {
    const auto asked = queries_.find(reply.token);
    if (asked == queries_.end()) return;
    const Query& query = asked->second;
    FoundServer found{.address = query.server.value_or(net::Address{net::to_string(from.ip), from.port}),
                      .on_lan = !query.server,
                      .status = std::move(reply),
                      .ping = now - query.sent_at,
                      .heard_at = now};
    const auto known = std::ranges::find_if(servers_, [&](const FoundServer& server) {
        return server.address == found.address && server.on_lan == found.on_lan;
    });
    if (known != servers_.end()) {
        *known = std::move(found);
    } else if (servers_.size() < max_servers) {
        servers_.push_back(std::move(found));
    }
}

void ServerList::expire(net::Time now) {
    std::erase_if(queries_, [&](const auto& query) { return now - query.second.sent_at > forget_after; });
    std::erase_if(servers_, [&](const FoundServer& server) { return now - server.heard_at > forget_after; });
}

}  // namespace scrump::desktop
