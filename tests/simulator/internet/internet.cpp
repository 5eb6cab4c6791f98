#include "tests/simulator/internet/internet.hpp"

#include <algorithm>
#include <stdexcept>

namespace scrump::test {
namespace {

/// A home's IPv6 prefix is 2001:db8:N::/48, where its IPv4 address is 203.0.113.N.
constexpr std::size_t home_byte_of_ipv6 = 5;

}  // namespace

void Machine::send(const net::Route& route, net::ByteView datagram) {
    place.internet->send(*this, route.peer, datagram);
}

net::Time Machine::now() const { return place.internet->now(); }

Router& Internet::add_home(const RouterConfig& config) {
    const auto number = static_cast<std::uint8_t>(homes_.size() + 1);
    return homes_.emplace_back(config, net::Ip::v4(203, 0, 113, number), random_.next());
}

Machine::Place Internet::next_place(Router* home) {
    const auto is_neighbour = [&](const auto& machine) { return machine->place.home == home; };
    const auto number = std::ranges::count_if(machines_, is_neighbour) + 2;
    const auto low = static_cast<std::uint8_t>(number);
    const auto high = static_cast<std::uint8_t>(number >> 8);
    const net::Ip v4 = home != nullptr ? net::Ip::v4(192, 168, high, low) : net::Ip::v4(198, 18, high, low);
    Machine::Place place{this, home, {v4, net::default_port}, std::nullopt, random_.next()};
    if (home != nullptr && home->config().ipv6) {
        place.v6 = {{{0x20, 0x01, 0x0D, 0xB8}}, net::default_port};
        place.v6->ip.bytes[home_byte_of_ipv6] = home->public_ip().bytes.back();
        place.v6->ip.bytes.back() = low;
    }
    return place;
}

Machine* Internet::machine_at(const Router* home, const net::Endpoint& address) const {
    const auto found = std::ranges::find_if(machines_, [&](const auto& machine) {
        return machine->place.home == home && (machine->place.v4 == address || machine->place.v6 == address);
    });
    return found == machines_.end() ? nullptr : found->get();
}

Router* Internet::home_at(const net::Ip& address) {
    const auto found = std::ranges::find_if(homes_, [&](const Router& home) {
        if (address.is_v4()) return address == home.public_ip();
        return home.config().ipv6 && address.bytes[home_byte_of_ipv6] == home.public_ip().bytes.back();
    });
    return found == homes_.end() ? nullptr : &*found;
}

void Internet::send(const Machine& sender, const net::Endpoint& to, net::ByteView datagram) {
    if (datagram.size() > net::max_datagram_bytes) throw std::logic_error("a datagram is oversized");
    if (to.ticket != 0) throw std::logic_error("a socket was given a ticket");
    if (!to.ip.is_v4() && !sender.place.v6) return;
    Router* home = sender.place.home;
    Packet packet{&sender, to.ip.is_v4() ? sender.place.v4 : *sender.place.v6, to, {datagram.begin(), datagram.end()}};
    Machine* neighbour = home != nullptr ? machine_at(home, to) : nullptr;
    if (home != nullptr && neighbour == nullptr) packet.from = home->pass_out(now_, packet.from, to);
    if (drops && drops(packet)) return;
    if (neighbour != nullptr) {
        in_flight_.insert({now_ + 1ms, {std::move(packet), neighbour}});
        return;
    }

    if (home != nullptr && home == home_at(to.ip) && !home->config().hairpin) return;
    if (random_.below(100) < loss_percent) return;
    const Machine* receiver = machine_at(nullptr, to);
    const net::Duration delay = sender.delay + (receiver != nullptr ? receiver->delay : 10ms);
    in_flight_.insert({now_ + delay + jitter * random_.below(101) / 100, {std::move(packet)}});
}

void Internet::deliver(const Arrival& arrival) {
    const Packet& packet = arrival.packet;
    Machine* receiver = arrival.on_the_lan;
    if (receiver == nullptr) {
        const Router* home = home_at(packet.to.ip);
        const auto inside = home != nullptr ? home->pass_in(now_, packet.from, packet.to) : packet.to;
        if (inside) receiver = machine_at(home, *inside);
    }
    if (receiver != nullptr && !receiver->is_off) receiver->receive(packet.from, packet.bytes);
}

void Internet::step() {
    now_ += 1ms;
    while (!in_flight_.empty() && in_flight_.begin()->first <= now_) {
        deliver(in_flight_.extract(in_flight_.begin()).mapped());
    }
    for (const auto& machine : machines_) {
        if (!machine->is_off) machine->update();
    }
}

void Internet::run_for(net::Duration length) {
    run_until([] { return false; }, length);
}

bool Internet::run_until(const std::function<bool()>& done, net::Duration limit) {
    for (const net::Time deadline = now_ + limit; !done(); step()) {
        if (now_ >= deadline) return false;
    }
    return true;
}

}  // namespace scrump::test
