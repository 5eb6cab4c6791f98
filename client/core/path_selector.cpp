#include "client/core/path_selector.hpp"

#include <algorithm>
#include <utility>

#include "shared/directory/datagrams.hpp"
#include "shared/net/address_scope.hpp"
#include "shared/net/byte_stream.hpp"

namespace scrump::client {
namespace {

constexpr std::chrono::milliseconds search_step{200};
constexpr int steps_per_round = 10;
constexpr std::chrono::seconds first_pause{5};
constexpr std::chrono::seconds longest_pause{60};
/// Even on a congested link a snapshot comes every 200 ms.
constexpr std::chrono::milliseconds stalled_after{500};
/// A handshake cannot move, so it leaves the relay only if that has brought no answer.
constexpr std::chrono::milliseconds relay_head_start{1500};
constexpr std::chrono::seconds quick_failure{5};
constexpr std::size_t max_learnt = 4;

}  // namespace

PathSelector::PathSelector(const ClientOptions& options, const net::Secret& seed, net::DatagramSink& out, net::Time now)
    : out_(out),
      secrets_(seed),
      nonce_secret_(secrets_.next()),
      relay_only_(options.relay_only),
      rendezvous_(options, secrets_.next(), out, now) {}

std::optional<net::Endpoint> PathSelector::current_peer() const {
    if (direct_) return direct_;
    const auto& host = rendezvous_.host();
    if (!host || host->ticket == 0 || (!host->may_relay && !progress_.answered)) return std::nullopt;
    net::Endpoint relay = rendezvous_.directory();
    relay.ticket = host->ticket;
    return relay;
}

Path PathSelector::path() const {
    if (!rendezvous_.host()) return Path::unknown;
    return heard_directly_ ? Path::direct : Path::relayed;
}

void PathSelector::send(const net::Route& /*route*/, net::ByteView datagram) {
    if (const auto peer = current_peer()) net::send_to(out_, {*peer}, datagram);
}

std::optional<net::ByteView> PathSelector::receive(net::Time now, net::Endpoint from, net::ByteView datagram) {
    net::unwrap_relayed(from, datagram);
    if (from.ticket == 0 && rendezvous_.receive(now, from, datagram)) return std::nullopt;
    if (const auto reply = directory::decode_probe_reply(datagram)) {
        if (from.ticket == 0) on_probe_reply(now, from, reply->nonce);
        return std::nullopt;
    }
    if (from == direct_) heard_directly_ = true;
    // A connection's datagrams prove themselves, and during a move they come by both paths.
    if (progress_.admitted || from == current_peer()) return datagram;
    return std::nullopt;
}

void PathSelector::update(net::Time now, const Progress& progress) {
    if (progress.round_trips != progress_.round_trips || progress.admitted != progress_.admitted) worked_at_ = now;
    progress_ = progress;
    rendezvous_.update(now);
    if (!rendezvous_.host()) return;
    if (!found_at_) found_at_ = search_at_ = now;

    if (direct_ && is_stalled(now) && now - moved_at_ > stalled_after + progress_.round_trip) fall_back(now);
    if (answered_) choose(now);
    if (!direct_ && is_stalled(now)) search_at_ = std::min(search_at_, now + search_step);
    if (now >= search_at_) search(now);
}

net::Time PathSelector::next_update() const { return std::min(rendezvous_.next_update(), search_at_); }

bool PathSelector::is_stalled(net::Time now) const { return progress_.admitted && now - worked_at_ > stalled_after; }

bool PathSelector::can_go_direct() const { return !relay_only_ && !rendezvous_.host()->addresses.empty(); }

void PathSelector::choose(net::Time now) {
    if (!progress_.admitted) {
        const bool relay_has_failed = !rendezvous_.host()->may_relay || now - *found_at_ >= relay_head_start;
        if (progress_.answered || !relay_has_failed) return;
    }
    direct_ = std::exchange(answered_, std::nullopt);
    moved_at_ = now;
    search_at_ = net::Time::max();
}

void PathSelector::fall_back(net::Time now) {
    quick_failures_ = now - moved_at_ < quick_failure ? quick_failures_ + 1 : 0;
    rest_until_ = now + std::min(first_pause * quick_failures_, longest_pause);
    remember(*direct_);
    direct_.reset();
    heard_directly_ = false;
    moved_at_ = search_at_ = now;
    steps_this_round_ = 0;
    pause_between_rounds_ = {};
}

void PathSelector::search(net::Time now) {
    // The first step was the request that found the host.
    const bool needs_introduction = !progress_.answered || is_stalled(now) || (can_go_direct() && !answered_);
    if (needs_introduction && now != *found_at_) rendezvous_.introduce(now);
    if (can_go_direct() && !answered_) {
        for (const net::Endpoint& address : rendezvous_.host()->addresses) probe(address);
        for (const net::Endpoint& address : learnt_) probe(address);
    }

    search_at_ = now + search_step;
    if (++steps_this_round_ < steps_per_round || !progress_.admitted) return;
    steps_this_round_ = 0;
    pause_between_rounds_ = std::clamp<net::Duration>(pause_between_rounds_ * 2, first_pause, longest_pause);
    search_at_ = now + pause_between_rounds_;
}

void PathSelector::probe(const net::Endpoint& address) {
    const net::AddressScope scope = net::scope_of(address.ip);
    const bool directory_is_here = net::scope_of(rendezvous_.directory().ip) == net::AddressScope::loopback;
    const bool is_sound =
        scope > net::AddressScope::loopback || (scope == net::AddressScope::loopback && directory_is_here);
    if (!is_sound || address.port == 0) return;
    out_.send({address},
              encode(directory::Probe{directory::probe_name_of(rendezvous_.host()->key), nonce_for(address)}));
}

void PathSelector::on_probe_reply(net::Time now, const net::Endpoint& from, std::uint64_t nonce) {
    if (!rendezvous_.host() || !can_go_direct() || direct_ || answered_) return;
    if (nonce == nonce_for(from)) {
        // Even a poor path is better than a relay that does not work.
        const bool relay_has_failed = is_stalled(now) && now - moved_at_ > 2 * stalled_after;
        if (now >= rest_until_ || relay_has_failed) answered_ = from;
    } else if (nonce != 0 && nonce == rendezvous_.host()->ticket) {
        // A router that picks a port for each destination shows this one only in its punch.
        const auto& given = rendezvous_.host()->addresses;
        if (std::ranges::find(given, from) == given.end()) remember(from);
    }
}

void PathSelector::remember(const net::Endpoint& address) {
    std::erase(learnt_, address);
    if (learnt_.size() == max_learnt) learnt_.erase(learnt_.begin());
    learnt_.push_back(address);
}

/// One for each address, so that only what is really there can answer for it.
std::uint64_t PathSelector::nonce_for(const net::Endpoint& address) const {
    net::Bytes subject(nonce_secret_.begin(), nonce_secret_.end());
    net::put(subject, address.ip);
    net::put(subject, address.port);
    const net::Sha256 hash = net::sha256(subject);
    return net::ByteReader(hash).take<std::uint64_t>();
}

}  // namespace scrump::client
