#include "shared/platform/interfaces.hpp"

#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>

#include <memory>

#include "shared/platform/posix/v4_address.hpp"

namespace scrump::platform {
namespace {

in_addr_t number_of(const sockaddr* address) { return reinterpret_cast<const sockaddr_in*>(address)->sin_addr.s_addr; }

}  // namespace

std::vector<LanInterface> lan_interfaces() {
    ifaddrs* first = nullptr;
    if (::getifaddrs(&first) != 0) return {};
    const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner{first, ::freeifaddrs};

    constexpr unsigned wanted = IFF_UP | IFF_RUNNING | IFF_BROADCAST;
    std::vector<LanInterface> interfaces;
    for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
        const bool is_v4 = entry->ifa_addr != nullptr && entry->ifa_addr->sa_family == AF_INET;
        if (!is_v4 || entry->ifa_netmask == nullptr || (entry->ifa_flags & wanted) != wanted) continue;
        const in_addr_t address = number_of(entry->ifa_addr);
        const in_addr_t broadcast = address | ~number_of(entry->ifa_netmask);
        interfaces.push_back({from_v4({address}), from_v4({broadcast})});
    }
    return interfaces;
}

std::vector<net::Ip> ipv6_addresses() {
    ifaddrs* first = nullptr;
    if (::getifaddrs(&first) != 0) return {};
    const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner{first, ::freeifaddrs};

    std::vector<net::Ip> addresses;
    for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
        const bool is_v6 = entry->ifa_addr != nullptr && entry->ifa_addr->sa_family == AF_INET6;
        if (!is_v6 || (entry->ifa_flags & IFF_RUNNING) == 0) continue;
        const in6_addr& address = reinterpret_cast<const sockaddr_in6*>(entry->ifa_addr)->sin6_addr;
        if (IN6_IS_ADDR_LOOPBACK(&address) || IN6_IS_ADDR_LINKLOCAL(&address)) continue;
        addresses.push_back(std::bit_cast<net::Ip>(address));
    }
    return addresses;
}

}  // namespace scrump::platform
