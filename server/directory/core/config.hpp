#pragma once

#include <cstdint>
#include <set>

#include "server/admission/access.hpp"
#include "shared/net/keys.hpp"

namespace scrump::directory {

/// An "address" is an IPv4 address or an IPv6 /64. The caller has checked that each is positive, but where 0 is given
/// a meaning.
struct Limits {
    int servers = 20'000;
    int servers_per_address = 32;  ///< An IPv6 /48 may have four times as many. Verified servers are exempt.
    int guests = 4096;             ///< Who hold a ticket, whether or not they are using the relay.
    /// Many players can share an address, so this holds only once half of `guests` are taken.
    int guests_per_address = 64;

    /// With IP and UDP headers. This is toward a guest, after a burst that carries a map; from one it is a quarter.
    std::int64_t relay_bytes_per_second_each = 64'000;
    // Of each of these, the guests from one IPv4 address or IPv6 /48 may use a quarter.
    std::int64_t relay_bytes_per_second = 50'000'000;    ///< For all together. 0 turns the relay off.
    std::int64_t relay_bytes_per_day = 100'000'000'000;  ///< 0 is no limit.
};

/// What the operator decides, and can change while the directory runs.
struct Policy {
    Limits limits;
    server::TargetList bans;  ///< A key is a server's. An address is a server's or a player's.
    std::set<net::PublicKey> verified;
};

}  // namespace scrump::directory
