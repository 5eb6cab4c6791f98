#pragma once

#include <optional>
#include <string>

#include "shared/net/endpoint.hpp"

namespace scrump::net {

/// The addresses of one family that start with the same bits.
struct IpRange {
    Ip first;
    int prefix_bits = 0;  ///< As CIDR counts them: up to 32 for IPv4, and 128 for IPv6.

    static IpRange around(const Ip& address, int prefix_bits);
    /// What one customer has: an IPv4 address, or an IPv6 /64, in which they can take any address that they like.
    static IpRange household_of(const Ip& address);

    bool contains(const Ip& address) const;
    auto operator<=>(const IpRange&) const = default;
};

/// From CIDR's `192.0.2.0/24`, or from a bare address, which stands for its household.
std::optional<IpRange> parse_ip_range(const std::string& text);
/// The one spelling of each range.
std::string to_string(const IpRange& range);

}  // namespace scrump::net
