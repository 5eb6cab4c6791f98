#include "shared/net/address_scope.hpp"

namespace scrump::net {
namespace {

AddressScope scope_of_v4(int first, int second) {
    if (first == 0 || first >= 224) return AddressScope::none;
    if (first == 127) return AddressScope::loopback;
    const bool is_lan = first == 10 || (first == 172 && second / 16 == 1) || (first == 192 && second == 168);
    const bool is_link_local = first == 169 && second == 254;
    const bool is_carriers = first == 100 && second / 64 == 1;
    return is_lan || is_link_local || is_carriers ? AddressScope::private_network : AddressScope::global;
}

}  // namespace

AddressScope scope_of(const Ip& ip) {
    if (ip.is_v4()) return scope_of_v4(ip.bytes[12], ip.bytes[13]);
    constexpr Ip loopback{{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1}};
    if (ip == loopback) return AddressScope::loopback;
    if ((ip.bytes[0] & 0xE0) == 0x20) return AddressScope::global;
    const bool is_unique_local = (ip.bytes[0] & 0xFE) == 0xFC;
    const bool is_link_local = ip.bytes[0] == 0xFE && (ip.bytes[1] & 0xC0) == 0x80;
    return is_unique_local || is_link_local ? AddressScope::private_network : AddressScope::none;
}

}  // namespace scrump::net
