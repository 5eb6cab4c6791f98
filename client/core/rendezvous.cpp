#include "client/core/rendezvous.hpp"

#include <algorithm>

#include "shared/directory/datagrams.hpp"

namespace scrump::client {
namespace {

using directory::Problem;

/// Shorter than routers keep a mapping, so that the relay is ready if a direct path dies.
constexpr std::chrono::seconds keep_ticket_interval{10};
constexpr std::chrono::milliseconds ask_again_interval{500};
/// For refusals that pass by themselves.
constexpr std::chrono::seconds longest_search{8};

/// With several directories, the player is told of the problem that says most.
int weight_of(Problem problem) {
    switch (problem) {
        case Problem::false_key: return 4;
        case Problem::host_gone: return 3;
        case Problem::no_such_invite: return 1;
        case Problem::unreachable: return 0;
        default: return 2;
    }
}

protocol::Ending ending_for(Problem problem) {
    switch (problem) {
        case Problem::false_key: return {protocol::Reason::false_host};
        case Problem::host_gone: return {protocol::Reason::host_gone};
        case Problem::no_such_invite: return {protocol::Reason::no_such_invite};
        case Problem::unreachable: return {protocol::Reason::directory_unreachable};
        default: return {protocol::Reason::directory_refused, std::string{explain(problem)}};
    }
}

}  // namespace

Rendezvous::Rendezvous(const ClientOptions& options, const net::Secret& seed, net::DatagramSink& out, net::Time now)
    : code_(options.invite_code.value()),
      request_{.lookup = directory::lookup_of(code_), .relay_only = options.relay_only},
      began_(now) {
    if (!options.relay_only) request_.addresses = options.own_addresses;
    net::SecretSource secrets(seed);
    for (const directory::Endpoints& endpoints : options.directories) {
        // Not the player's own key, which is no business of a directory's.
        const auto key = net::KeyPair::from_secret(secrets.next());
        asks_.push_back({{endpoints, key, secrets.next(), out}, now});
    }
}

void Rendezvous::send_meet(net::Time now, Ask& ask, bool introduce) {
    request_.introduce = introduce;
    ask.link.ask(now, request_);
    ask.again_at = net::Time::max();
}

void Rendezvous::introduce(net::Time now) { send_meet(now, asks_.front(), true); }

void Rendezvous::leave() {
    if (host_) asks_.front().link.tell(directory::Unregister{});
}

void Rendezvous::update(net::Time now) {
    for (Ask& ask : asks_) {
        if (ask.problem != Problem::none) continue;
        if (now >= ask.again_at) send_meet(now, ask, !host_);
        ask.link.update(now);
        if (!host_) ask.problem = ask.link.problem(now);
    }
    fail_if_all_gave_up();
}

net::Time Rendezvous::next_update() const {
    net::Time next = net::Time::max();
    for (const Ask& ask : asks_) {
        if (ask.problem == Problem::none) next = std::min({next, ask.again_at, ask.link.next_update()});
    }
    return next;
}

bool Rendezvous::receive(net::Time now, const net::Endpoint& from, net::ByteView datagram) {
    const auto ask = std::ranges::find_if(asks_, [&](const Ask& each) { return each.link.is_directory(from); });
    if (ask == asks_.end()) return false;
    if (ask->problem != Problem::none) return true;

    const auto reset = directory::decode_reset(datagram);
    if (reset && host_ && host_->ticket != 0 && reset->token == host_->ticket) {
        host_->ticket = 0;
        send_meet(now, *ask, true);
    } else if (auto message = ask->link.receive(now, from, datagram)) {
        if (auto* met = std::get_if<directory::Met>(&*message)) {
            on_met(now, *ask, std::move(*met));
        } else {
            const auto* refused = std::get_if<directory::Refused>(&*message);
            on_refused(now, *ask, refused != nullptr ? refused->problem : Problem::bad_request);
        }
    }
    return true;
}

void Rendezvous::on_met(net::Time now, Ask& ask, directory::Met met) {
    // Later the key alone counts, since the host may have renewed its invite.
    const bool is_the_host = host_ ? met.key == host_->key : directory::commits_to(code_, met.key, met.masked_salt);
    if (!is_the_host) return on_refused(now, ask, Problem::false_key);
    request_.host = met.key;
    host_ = std::move(met);
    ask.again_at = now + keep_ticket_interval;
    asks_.remove_if([&](const Ask& other) { return &other != &ask; });
}

void Rendezvous::on_refused(net::Time now, Ask& ask, Problem problem) {
    const bool may_pass = problem == Problem::starting || problem == Problem::too_many_guesses;
    if (host_) {
        host_->ticket = 0;
    } else if (!may_pass || now - began_ >= longest_search) {
        ask.problem = problem;
    }
    // In a game, the host may come back; but each try counts as a guess, which the neighbours may need.
    ask.again_at = now + (host_ && !may_pass ? net::Duration{keep_ticket_interval} : ask_again_interval);
}

void Rendezvous::fail_if_all_gave_up() {
    const auto any_has = [&](Problem problem) {
        return std::ranges::find(asks_, problem, &Ask::problem) != asks_.end();
    };
    if (failure_ || any_has(Problem::none)) return;
    const auto weight = [](const Ask& ask) { return weight_of(ask.problem); };
    const Problem problem = std::ranges::max_element(asks_, {}, weight)->problem;
    failure_ = ending_for(problem);
    if (problem == Problem::no_such_invite && any_has(Problem::unreachable)) {
        failure_->detail = "one of your directories did not answer";
    }
}

}  // namespace scrump::client
