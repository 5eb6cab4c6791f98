#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "shared/directory/invite_code.hpp"
#include "shared/net/endpoint.hpp"

namespace scrump::directory {

inline constexpr std::uint16_t default_port = 7470;

/// One word that takes a player to a host:
///
///     scrump://directory.example/7k2m-q9xd-04bh-wz3f       through that directory
///     7k2m-q9xd-04bh-wz3f                                  through the player's own directories
///     scrump://203.0.113.5:7460/7k2m-q9xd-04bh-wz3f/KEY    straight to that address, with the key in hexadecimal
struct Invite {
    std::optional<net::Address> address;  ///< The directory's, or with a `key` the host's own.
    Code code;
    std::optional<net::PublicKey> key;

    bool operator==(const Invite&) const = default;
};

/// What a player gives as an ADDRESS.
using Destination = std::variant<net::Address, Invite>;

/// Takes any case, stray spaces, the quotes or brackets round a pasted link, and O, I and L for 0, 1 and 1.
/// Throws std::invalid_argument with the cause.
Invite parse_invite(std::string_view text);

/// A code that is typed without its usual dashes could be a host's name too, and counts as a code only if the player
/// `has_directory`. Throws std::invalid_argument with the cause.
Destination parse_destination(std::string_view text, bool has_directory = false);

/// A directory's address, whose port is 7470 unless it says otherwise. Throws std::invalid_argument with the cause.
net::Address parse_directory_address(std::string_view text);

/// Four groups of four.
std::string to_string(const Code& code);
std::string to_string(const Invite& invite);
std::string to_string(const Destination& destination);

}  // namespace scrump::directory
