#include "client/desktop/network/interfaces.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>

#include <memory>

namespace scrump::desktop {
namespace {

std::uint32_t number_of(const sockaddr* address) {
    return ntohl(reinterpret_cast<const sockaddr_in*>(address)->sin_addr.s_addr);
}

net::Ip ip_of(std::uint32_t number) {
    const auto byte = [&](int shift) { return static_cast<std::uint8_t>(number >> shift); };
    return net::Ip::v4(byte(24), byte(16), byte(8), byte(0));
}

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
        const std::uint32_t address = number_of(entry->ifa_addr);
        interfaces.push_back({ip_of(address), ip_of(address | ~number_of(entry->ifa_netmask))});
    }
    return interfaces;
}

}  // namespace scrump::desktop
