#include "shared/net/ip_range.hpp"

#include <charconv>

namespace scrump::net {
namespace {

constexpr int v4_bits = 32;
constexpr int v6_bits = 128;
constexpr int v6_household_bits = 64;

int bits_in(const Ip& address) { return address.is_v4() ? v4_bits : v6_bits; }

}  // namespace

IpRange IpRange::around(const Ip& address, int prefix_bits) {
    IpRange range{address, prefix_bits};
    for (int bit = v6_bits - bits_in(address) + prefix_bits; bit < v6_bits; ++bit) {
        range.first.bytes.at(bit / 8) &= static_cast<std::uint8_t>(~(0x80 >> bit % 8));
    }
    return range;
}

IpRange IpRange::household_of(const Ip& address) {
    return around(address, address.is_v4() ? v4_bits : v6_household_bits);
}

bool IpRange::contains(const Ip& address) const {
    return address.is_v4() == first.is_v4() && around(address, prefix_bits) == *this;
}

std::optional<IpRange> parse_ip_range(const std::string& text) {
    const std::size_t slash = text.find('/');
    const auto address = parse_ip(text.substr(0, slash));
    if (!address) return std::nullopt;
    if (slash == std::string::npos) return IpRange::household_of(*address);

    int bits = -1;
    const char* const last = text.data() + text.size();
    const auto [end, error] = std::from_chars(text.data() + slash + 1, last, bits);
    if (error != std::errc{} || end != last || bits < 0 || bits > bits_in(*address)) return std::nullopt;
    return IpRange::around(*address, bits);
}

std::string to_string(const IpRange& range) {
    const bool is_one_v4_address = range.first.is_v4() && range.prefix_bits == v4_bits;
    return to_string(range.first) + (is_one_v4_address ? "" : '/' + std::to_string(range.prefix_bits));
}

}  // namespace scrump::net
