#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace scrump::net {

inline constexpr std::uint16_t default_port = 7460;

/// An IPv6 address, or an IPv4 one in its mapped form (::ffff:a.b.c.d). All zeros means "any".
struct Ip {
    std::array<std::uint8_t, 16> bytes{};

    static constexpr Ip v4(std::uint8_t a, std::uint8_t b, std::uint8_t c, std::uint8_t d) {
        return {{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF, 0xFF, a, b, c, d}};
    }
    constexpr bool is_v4() const { return *this >= v4(0, 0, 0, 0) && *this <= v4(255, 255, 255, 255); }
    constexpr auto operator<=>(const Ip&) const = default;
};

struct Endpoint {
    Ip ip;
    std::uint16_t port = 0;
    std::uint32_t scope = 0;  ///< The interface of a link-local IPv6 address.
    /// Unless 0, the rest is a relay's address, and this names one of the peers behind it: see relay.hpp.
    std::uint64_t ticket = 0;

    constexpr auto operator<=>(const Endpoint&) const = default;
};

/// A host with several addresses must answer from the one that it was asked on, or NATs drop the answer.
struct Route {
    Endpoint peer;
    Ip local;

    constexpr bool operator==(const Route&) const = default;
};

/// What a user types: `host`, `host:port` or `[v6]:port`.
struct Address {
    std::string host;
    std::uint16_t port = default_port;

    bool operator==(const Address&) const = default;
};

/// Throws std::invalid_argument with the cause.
Address parse_address(std::string_view text, std::uint16_t usual_port = default_port);
std::optional<Ip> parse_ip(const std::string& text);

std::string to_string(const Ip& ip);
std::string to_string(const Endpoint& endpoint);
std::string to_string(const Address& address);

}  // namespace scrump::net
