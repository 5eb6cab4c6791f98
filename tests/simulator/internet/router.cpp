#include "tests/simulator/internet/router.hpp"

#include <algorithm>

namespace scrump::test {

net::Endpoint Router::pass_out(net::Time now, const net::Endpoint& from, const net::Endpoint& to) {
    std::erase_if(mappings_, [&](const Mapping& each) { return now - each.used_at > config_.mapping_lifetime; });
    const bool is_for_one_destination = config_.kind == NatKind::symmetric && from.ip.is_v4();
    auto mapping = std::ranges::find_if(mappings_, [&](const Mapping& each) {
        return each.inside == from && (!is_for_one_destination || each.sent_to.contains(to));
    });
    if (mapping == mappings_.end()) {
        net::Endpoint outside = from;
        while (outside.ip.is_v4() &&
               (outside == from || std::ranges::count(mappings_, outside, &Mapping::outside) > 0)) {
            outside = {public_ip_, static_cast<std::uint16_t>(20'000 + random_.below(40'000))};
        }
        mapping = mappings_.insert(mappings_.end(), {from, outside});
    }
    mapping->used_at = now;
    mapping->sent_to[to] = now;
    return mapping->outside;
}

std::optional<net::Endpoint> Router::pass_in(net::Time now, const net::Endpoint& from, const net::Endpoint& to) const {
    const auto mapping = std::ranges::find(mappings_, to, &Mapping::outside);
    if (mapping == mappings_.end()) return std::nullopt;
    const NatKind kind = to.ip.is_v4() ? config_.kind : NatKind::port_restricted;
    const auto opens_the_way = [&](const auto& sent) {
        const auto& [destination, at] = sent;
        if (now - at > config_.mapping_lifetime) return false;
        if (kind == NatKind::full_cone) return true;
        return kind == NatKind::address_restricted ? destination.ip == from.ip : destination == from;
    };
    return std::ranges::any_of(mapping->sent_to, opens_the_way) ? std::optional{mapping->inside} : std::nullopt;
}

}  // namespace scrump::test
