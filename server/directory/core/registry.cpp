#include "server/directory/core/registry.hpp"

namespace scrump::directory {
namespace {

constexpr std::size_t max_gone_remembered = 65'536;

}  // namespace

Listing Server::listing() const {
    return {key,
            registration.code.value_or(Code{}),
            registration.description,
            registration.relay_only ? std::nullopt : std::optional{route.peer},
            registration.round_trip_ms,
            verified};
}

Problem Registry::put(net::Time now, const net::PublicKey& key, const net::Route& route, Register registration,
                      const Policy& policy) {
    // Its own entry does not count against it.
    const Server* known = find(key);
    if (known != nullptr) counts_.remove(known->route.peer.ip);
    if (const Problem problem = objection(key, route.peer.ip, registration, policy); problem != Problem::none) {
        if (known != nullptr) counts_.add(known->route.peer.ip);
        return problem;
    }
    counts_.add(route.peer.ip);

    Server& server = servers_[key];
    if (known != nullptr) release_lookup(server);
    by_lookup_[registration.lookup] = &server;
    server.key = key;
    server.route = route;
    server.registration = std::move(registration);
    server.last_heard = now;
    server.verified = policy.verified.contains(key);
    return Problem::none;
}

Problem Registry::objection(const net::PublicKey& key, const net::Ip& address, const Register& registration,
                            const Policy& policy) {
    if (const auto& code = registration.code) {
        const bool is_its_own =
            lookup_of(*code) == registration.lookup && commits_to(*code, key, registration.masked_salt);
        if (!is_its_own) return Problem::bad_request;
    }
    // Anyone who has an invite can claim its lookup, but a server that gives the code has shown whose it is.
    const Server* holder = find(registration.lookup);
    if (holder != nullptr && holder->key != key && !registration.code) return Problem::invite_taken;

    if (policy.verified.contains(key)) return Problem::none;
    if (!counts_.has_room(address, policy.limits.servers_per_address)) return Problem::too_many_servers;
    const bool has_room = servers_.contains(key) || std::ssize(servers_) < policy.limits.servers;
    return has_room ? Problem::none : Problem::full;
}

void Registry::remove(const Server& server) {
    const Lookup lookup = server.registration.lookup;
    if (gone_.insert(lookup).second) gone_by_age_.push_back(lookup);
    if (gone_by_age_.size() > max_gone_remembered) {
        gone_.erase(gone_by_age_.front());
        gone_by_age_.pop_front();
    }
    release_lookup(server);
    counts_.remove(server.route.peer.ip);
    servers_.erase(servers_.find(server.key));
}

void Registry::release_lookup(const Server& server) {
    if (find(server.registration.lookup) == &server) by_lookup_.erase(server.registration.lookup);
}

Server* Registry::find(const net::PublicKey& key) {
    const auto found = servers_.find(key);
    return found == servers_.end() ? nullptr : &found->second;
}

Server* Registry::find(Lookup lookup) {
    const auto found = by_lookup_.find(lookup);
    return found == by_lookup_.end() ? nullptr : found->second;
}

}  // namespace scrump::directory
