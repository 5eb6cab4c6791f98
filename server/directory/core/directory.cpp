#include "server/directory/core/directory.hpp"

#include "server/directory/core/guest_tag.hpp"
#include "shared/net/address_scope.hpp"

namespace scrump::directory {
namespace {

using namespace std::chrono_literals;

/// A server that was registered before a restart is back within this.
constexpr auto warm_up = 6s;
/// Beyond one for each server and guest: for those who read the list, and those who have just left.
constexpr std::size_t spare_sessions = 16'384;
constexpr int pages_per_request = 16;
constexpr server::Rate list_rate_per_site{25ms, 256};
constexpr server::Rate list_rate{2ms, 1024};
constexpr std::size_t max_named_by_guest = 3;

/// Where a guest should look for its host.
std::vector<net::Endpoint> addresses_of(const Server& host, const net::Ip& guest) {
    // A private address means something only on the same network, and is nobody else's business.
    const bool is_near = guest == host.route.peer.ip || net::scope_of(guest) != net::AddressScope::global;
    std::vector<net::Endpoint> addresses{host.route.peer};
    for (const net::Endpoint& address : host.registration.addresses) {
        if (is_near || net::scope_of(address.ip) == net::AddressScope::global) addresses.push_back(address);
    }
    return addresses;
}

}  // namespace

Directory::Directory(const net::KeyPair& key, Policy policy, const net::Secret& seed, net::DatagramSink& out,
                     net::Time now)
    : out_(out),
      secrets_(seed),
      tag_secret_(net::SecretSource(key.secret).next()),
      started_at_(now),
      sweep_at_(now),
      sessions_(key, secrets_.next(), counters_, *this),
      relay_(policy_.limits, secrets_.next(), counters_, *this) {
    set_policy(now, std::move(policy));
}

void Directory::send(const net::Route& route, net::ByteView datagram) {
    ++counters_.datagrams_sent;
    counters_.bytes_sent += datagram.size();
    out_.send(route, datagram);
}

void Directory::receive(net::Time now, const net::Route& route, net::ByteView datagram) {
    ++counters_.datagrams_received;
    counters_.bytes_received += datagram.size();
    if (const auto ticket = net::ticket_of(datagram)) return relay_.forward(now, route, *ticket, datagram);

    auto request = sessions_.receive(now, route, datagram);
    if (!request) return;
    const Problem problem = handle(now, request->session, std::move(request->message));
    if (problem == Problem::none) return;
    ++counters_.refusals[static_cast<std::size_t>(problem)];
    sessions_.send(request->session, Refused{problem});
}

Problem Directory::handle(net::Time now, Session& session, Message message) {
    if (is_banned(now, session.key, session.route.peer.ip)) return Problem::banned;
    if (auto* request = std::get_if<Register>(&message)) return on_register(now, session, std::move(*request));
    if (const auto* request = std::get_if<Meet>(&message)) return on_meet(now, session, *request);
    if (const auto* request = std::get_if<ListRequest>(&message)) return on_list_request(now, session, *request);
    if (!std::holds_alternative<Unregister>(message)) return Problem::bad_request;
    on_unregister(session);
    return Problem::none;
}

Problem Directory::on_register(net::Time now, Session& session, Register request) {
    const bool is_new = registry_.find(session.key) == nullptr;
    Event event{Event::Kind::registered, session.key, session.route.peer, request.description.name};
    event.problem = registry_.put(now, session.key, session.route, std::move(request), policy_);
    if (event.problem != Problem::none) event.kind = Event::Kind::refused;
    if (is_new || event.problem != Problem::none) events_.push_back(event);
    if (event.problem != Problem::none) return event.problem;

    const Server& server = *registry_.find(session.key);
    const auto guests = static_cast<std::uint32_t>(server.tickets.size());
    sessions_.send(session, Registered{session.route.peer, guests, server.verified});
    return Problem::none;
}

void Directory::on_unregister(Session& session) {
    relay_.close(std::exchange(session.ticket, 0));
    Server* server = registry_.find(session.key);
    // Its successor may already have registered from elsewhere.
    if (server != nullptr && server->route.peer == session.route.peer) remove(*server, Event::Kind::unregistered);
}

Problem Directory::on_meet(net::Time now, Session& session, const Meet& request) {
    const Relay::Guest* known = relay_.find(session.ticket);
    if (known == nullptr || known->lookup != request.lookup) {
        if (const Problem problem = open_ticket(now, session, request); problem != Problem::none) return problem;
    }
    Relay::Guest& guest = *relay_.find(session.ticket);
    guest.last_heard = now;
    const Server& host = *guest.host;
    // A key is no secret, so it gets only a ticket, to which a connection can move. A new one needs an introduction.
    const bool is_invited = request.lookup == host.registration.lookup;
    // The host first, so that it knows the ticket before the guest uses it.
    if (request.introduce && is_invited) introduce(session, host, request);

    Met met{session.ticket, host.key, host.registration.masked_salt, {}, relay_.takes_more(now)};
    if (is_invited && !request.relay_only && !host.registration.relay_only)
        met.addresses = addresses_of(host, session.route.peer.ip);
    sessions_.send(session, met);
    return Problem::none;
}

Problem Directory::open_ticket(net::Time now, Session& session, const Meet& request) {
    const net::Ip& address = session.route.peer.ip;
    if (!guesses_.allows(now, address, session.key, "")) return Problem::too_many_guesses;
    Server* host = request.host ? registry_.find(*request.host) : registry_.find(request.lookup);
    if (host == nullptr) {
        if (registry_.has_gone(request.lookup)) return Problem::host_gone;
        guesses_.note_wrong(now, address, session.key);
        return now - started_at_ < warm_up ? Problem::starting : Problem::no_such_invite;
    }
    relay_.close(session.ticket);
    session.ticket = relay_.open(now, session.route, *host, request.lookup);
    return session.ticket == 0 ? Problem::full : Problem::none;
}

void Directory::introduce(const Session& guest, const Server& host, const Meet& request) {
    Session* hosts_session = sessions_.find(host.route.peer);
    if (hosts_session == nullptr || hosts_session->key != host.key) return;
    const net::Endpoint& seen = guest.route.peer;
    Introduction introduction{guest.ticket, request.relay_only ? tag_for(tag_secret_, host.key, seen) : seen};
    if (!request.relay_only && !host.registration.relay_only) {
        introduction.addresses.push_back(seen);
        // IPv6 has no translation to see through, so the guest must name those addresses itself.
        for (const net::Endpoint& named : request.addresses) {
            const bool is_public_v6 = !named.ip.is_v4() && net::scope_of(named.ip) == net::AddressScope::global;
            if (is_public_v6 && introduction.addresses.size() <= max_named_by_guest) {
                introduction.addresses.push_back(named);
            }
        }
    }
    sessions_.send(*hosts_session, introduction);
}

Problem Directory::on_list_request(net::Time now, Session& session, const ListRequest& request) {
    if (!session.list_order) session.list_order = list_orders_.newest(now, registry_);
    const auto order = session.list_order->lock();
    if (!order) return Problem::bad_request;
    if (!list_requests_[site_of(session.route.peer.ip)].take(now, list_rate_per_site)) {
        counters_.drop(Drop::rate_limited);
        return Problem::none;
    }
    // A crowd slows each reader, and shuts none out.
    const int pages = all_list_requests_.take(now, list_rate) ? pages_per_request : 1;

    Page page{.next = request.first};
    for (int count = 1; !page.ends_answer; ++count) {
        page = page_of(*order, registry_, page.next);
        page.ends_answer = count == pages || page.next == page.total;
        ++counters_.pages;
        sessions_.send(session, page);
    }
    return Problem::none;
}

void Directory::remove(Server& server, Event::Kind why) {
    events_.push_back({why, server.key, server.route.peer, server.registration.description.name});
    while (!server.tickets.empty()) relay_.close(*server.tickets.begin());
    registry_.remove(server);
}

template <typename Predicate>
void Directory::remove_if(Event::Kind why, Predicate is_over) {
    for (auto next = registry_.servers().begin(); next != registry_.servers().end();) {
        Server& server = (next++)->second;
        if (is_over(server)) remove(server, why);
    }
}

void Directory::update(net::Time now) {
    if (now < sweep_at_) return;
    sweep_at_ = now + 2s;
    remove_if(Event::Kind::expired, [&](const Server& server) { return now - server.last_heard > Registry::lifetime; });
    relay_.close_if([&](const Relay::Guest& guest) { return now - guest.last_heard > Relay::ticket_lifetime; });
    sessions_.forget_silent(now);
    relay_.forget_idle_sites(now);
    list_orders_.forget_old(now);
    std::erase_if(list_requests_, [&](const auto& entry) { return entry.second.is_full(now); });
}

bool Directory::is_banned(net::Time now, const net::PublicKey& key, const net::Ip& address) const {
    return policy_.bans.covers_until(now, {.key = key, .address = {address}}).has_value();
}

void Directory::set_policy(net::Time now, Policy policy) {
    policy_ = std::move(policy);
    sessions_.set_capacity(spare_sessions + static_cast<std::size_t>(policy_.limits.servers) +
                           static_cast<std::size_t>(policy_.limits.guests));
    remove_if(Event::Kind::banned,
              [&](const Server& server) { return is_banned(now, server.key, server.route.peer.ip); });
    relay_.close_if([&](const Relay::Guest& guest) { return is_banned(now, {}, guest.route.peer.ip); });
    for (auto& [key, server] : registry_.servers()) server.verified = policy_.verified.contains(key);
}

Report Directory::report(net::Time now) const {
    const auto& servers = registry_.servers();
    const auto listed = std::ranges::count_if(servers, [](const auto& entry) { return entry.second.is_listed(); });
    return {counters_,       sessions_.size(),          servers.size(), static_cast<std::size_t>(listed),
            relay_.guests(), relay_.relayed_guests(now)};
}

std::vector<ServerRecord> Directory::servers() const {
    std::vector<const Server*> sorted;
    sorted.reserve(registry_.servers().size());
    for (const auto& [key, server] : registry_.servers()) sorted.push_back(&server);
    std::ranges::stable_sort(sorted, [](const Server* a, const Server* b) { return lists_before(*a, *b); });

    std::vector<ServerRecord> records;
    records.reserve(sorted.size());
    for (const Server* server : sorted) {
        records.push_back({server->listing(), server->is_listed(), server->route.peer, server->tickets.size()});
    }
    return records;
}

}  // namespace scrump::directory
