#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "shared/directory/invite_code.hpp"
#include "shared/net/endpoint.hpp"
#include "shared/net/keys.hpp"

namespace scrump::client {

struct ClientOptions {
    net::KeyPair key;
    std::string name;
    std::uint8_t colour = 0;
    /// With one, the join ends unless the server proves that it has the same.
    std::string password;
    bool bot = false;  ///< A program plays, and is not to be ranked.
    bool spectate = false;
    std::optional<int> room;  ///< Unset: the server picks.
    /// If the server proves another key, the join ends with `server_key_changed` before anything else is said.
    std::optional<net::PublicKey> expected_server_key;
    /// With one, the client proves to the server that it has the invite. The server's key must then be known: from
    /// `expected_server_key`, or from a directory.
    std::optional<directory::Code> invite_code;
    /// With any, the client asks each of these for the host of `invite_code`, and addresses its own datagrams. Each is
    /// one directory's addresses.
    std::vector<std::vector<net::Endpoint>> directories;
    bool relay_only = false;                   ///< Keep this machine's address from the host.
    std::vector<net::Endpoint> own_addresses;  ///< In IPv6, for the host to punch toward.
    /// Where the datagram and reliable counters start. Tests start them just below a wrap.
    std::uint64_t first_counter = 0;
};

}  // namespace scrump::client
