#include "server/directory/core/relay.hpp"

#include "shared/directory/datagrams.hpp"

namespace scrump::directory {
namespace {

constexpr double seconds_per_day = 86'400;
/// A guest's burst, in seconds of its rate. Toward it, that carries a large map.
constexpr double burst_seconds_from_host = 64;
constexpr double burst_seconds_to_host = 4;
constexpr double share_to_host = 0.25;
constexpr double share_kept_for_those_playing = 0.01;
/// So that no one sender can starve every relayed game.
constexpr double share_for_a_site = 0.25;
constexpr double the_whole = 1;

}  // namespace

void Relay::forward(net::Time now, const net::Route& from, net::Ticket ticket, net::ByteView datagram) {
    Guest* guest = find(ticket);
    const bool is_from_guest = guest != nullptr && from.peer == guest->route.peer;
    if (!is_from_guest && (guest == nullptr || from.peer != guest->host->route.peer)) {
        counters_.drop(Drop::unknown_session);
        return out_.send(from, encode(Reset{ticket}));
    }

    const double rate = static_cast<double>(limits_.relay_bytes_per_second_each) * (is_from_guest ? share_to_host : 1);
    const double burst = rate * (is_from_guest ? burst_seconds_to_host : burst_seconds_from_host);
    ByteBudget& own = is_from_guest ? guest->to_host : guest->from_host;
    const auto bytes = static_cast<double>(datagram.size() + net::ip_and_udp_header_bytes);
    if (!own.has(now, {rate, burst}, bytes) || !has(now, guest->site->traffic, share_for_a_site, bytes) ||
        !has(now, traffic_, the_whole, bytes)) {
        return counters_.drop(Drop::relay_limit);
    }
    own.spend(now, {rate, burst}, bytes);
    spend(now, guest->site->traffic, share_for_a_site, bytes);
    spend(now, traffic_, the_whole, bytes);
    guest->last_relayed = now;
    ++counters_.datagrams_relayed;
    counters_.bytes_relayed += datagram.size();
    out_.send(is_from_guest ? guest->host->route : guest->route, datagram);
}

bool Relay::has(net::Time now, const Traffic& traffic, double share, double bytes) const {
    return traffic.this_second.has(now, rate_by_second(share), bytes) &&
           (limits_.relay_bytes_per_day == 0 || traffic.today.has(now, daily_rate(share), bytes));
}

void Relay::spend(net::Time now, Traffic& traffic, double share, double bytes) const {
    traffic.this_second.spend(now, rate_by_second(share), bytes);
    if (limits_.relay_bytes_per_day > 0) traffic.today.spend(now, daily_rate(share), bytes);
}

ByteRate Relay::rate_by_second(double share) const {
    const double per_second = share * static_cast<double>(limits_.relay_bytes_per_second);
    return {per_second, per_second};
}

ByteRate Relay::daily_rate(double share) const {
    const double per_day = share * static_cast<double>(limits_.relay_bytes_per_day);
    return {per_day / seconds_per_day, per_day};
}

bool Relay::takes_more(net::Time now) const {
    if (limits_.relay_bytes_per_second == 0) return false;
    const ByteRate daily = daily_rate(the_whole);
    return limits_.relay_bytes_per_day == 0 ||
           traffic_.today.has(now, daily, daily.burst * share_kept_for_those_playing);
}

void Relay::forget_idle_sites(net::Time now) {
    const ByteRate daily = daily_rate(share_for_a_site);
    std::erase_if(sites_, [&](const auto& entry) {
        const Site& site = entry.second;
        return site.guests == 0 && (daily.burst == 0 || site.traffic.today.has(now, daily, daily.burst));
    });
}

net::Ticket Relay::open(net::Time now, const net::Route& guest, Server& host, Lookup lookup) {
    const auto taken = static_cast<int>(guests_.size());
    if (taken >= limits_.guests) return 0;
    if (taken >= limits_.guests / 2 && !counts_.has_room(guest.peer.ip, limits_.guests_per_address)) return 0;

    net::Ticket ticket = 0;
    while (ticket == 0 || guests_.contains(ticket)) ticket = secrets_.next_number();
    Site& site = sites_[site_of(guest.peer.ip)];
    ++site.guests;
    guests_.emplace(ticket, Guest{guest, &host, &site, lookup, now});
    host.tickets.insert(ticket);
    counts_.add(guest.peer.ip);
    ++counters_.tickets;
    return ticket;
}

Relay::Guest* Relay::find(net::Ticket ticket) {
    const auto found = guests_.find(ticket);
    return found == guests_.end() ? nullptr : &found->second;
}

void Relay::close(net::Ticket ticket) {
    const Guest* guest = find(ticket);
    if (guest == nullptr) return;
    guest->host->tickets.erase(ticket);
    --guest->site->guests;
    counts_.remove(guest->route.peer.ip);
    guests_.erase(ticket);
}

std::size_t Relay::relayed_guests(net::Time now) const {
    const auto is_relayed = [&](const auto& entry) {
        return now - entry.second.last_relayed < std::chrono::seconds{2};
    };
    return static_cast<std::size_t>(std::count_if(guests_.begin(), guests_.end(), is_relayed));
}

}  // namespace scrump::directory
