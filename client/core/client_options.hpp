#pragma once

#include <cstdint>
#include <optional>
#include <string>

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
    /// Where the datagram and reliable counters start. Tests start them just below a wrap.
    std::uint64_t first_counter = 0;
};

}  // namespace scrump::client
