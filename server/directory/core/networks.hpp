#pragma once

#include <map>

#include "shared/net/ip_range.hpp"

namespace scrump::directory {

/// What one customer has.
inline net::Ip household_of(const net::Ip& address) { return net::IpRange::household_of(address).first; }

/// What one organisation has, or anyone who asks a tunnel broker. An IPv4 address is a site of its own.
inline net::Ip site_of(const net::Ip& address) {
    return address.is_v4() ? address : net::IpRange::around(address, 48).first;
}

/// How many of something each household and site holds.
class NetworkCounts {
public:
    bool has_room(const net::Ip& address, int per_household) const {
        return count_in(households_, household_of(address)) < per_household &&
               count_in(sites_, site_of(address)) / households_per_site < per_household;
    }

    void add(const net::Ip& address) { change(address, 1); }
    void remove(const net::Ip& address) { change(address, -1); }

private:
    using Counts = std::map<net::Ip, int>;
    static constexpr int households_per_site = 4;

    static int count_in(const Counts& counts, const net::Ip& network) {
        const auto found = counts.find(network);
        return found == counts.end() ? 0 : found->second;
    }

    static void change_in(Counts& counts, const net::Ip& network, int by) {
        counts[network] += by;
        if (counts[network] == 0) counts.erase(network);
    }

    void change(const net::Ip& address, int by) {
        change_in(households_, household_of(address), by);
        if (!address.is_v4()) change_in(sites_, site_of(address), by);
    }

    Counts households_;
    Counts sites_;
};

}  // namespace scrump::directory
