#pragma once

#include <map>
#include <optional>
#include <vector>

#include "shared/math/random.hpp"
#include "shared/net/endpoint.hpp"
#include "shared/net/time.hpp"

namespace scrump::test {

/// RFC 3489's four kinds. They differ in who may send in by a port that was opened from inside.
enum class NatKind : std::uint8_t {
    full_cone,           ///< Anyone.
    address_restricted,  ///< Any port of an address that was sent to.
    port_restricted,     ///< Only the address and port that were sent to.
    symmetric,           ///< The same, and each destination sees another port.
};

struct RouterConfig {
    NatKind kind = NatKind::port_restricted;
    net::Duration mapping_lifetime = std::chrono::seconds{30};  ///< Since something last went out.
    bool hairpin = true;  ///< Whether its own public address can be reached from inside.
    bool ipv6 = false;
};

/// A home's router. It translates IPv4, to ports that nobody can guess. IPv6 it only filters, by address and port.
class Router {
public:
    Router(const RouterConfig& config, const net::Ip& public_ip, std::uint64_t seed)
        : config_(config), public_ip_(public_ip), random_{seed} {}

    /// The source as the outside sees it.
    net::Endpoint pass_out(net::Time now, const net::Endpoint& from, const net::Endpoint& to);
    /// The destination inside. Unset if the datagram is dropped.
    std::optional<net::Endpoint> pass_in(net::Time now, const net::Endpoint& from, const net::Endpoint& to) const;
    void forget_mappings() { mappings_.clear(); }

    const RouterConfig& config() const { return config_; }
    const net::Ip& public_ip() const { return public_ip_; }

private:
    struct Mapping {
        net::Endpoint inside;
        net::Endpoint outside;
        net::Time used_at;
        std::map<net::Endpoint, net::Time> sent_to;
    };

    RouterConfig config_;
    net::Ip public_ip_;
    Random random_;
    std::vector<Mapping> mappings_;
};

}  // namespace scrump::test
