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
    std::string password;  ///< At most `net::max_password_bytes`.
    bool spectate = false;
    std::optional<int> room;  ///< Unset: the server picks.
    /// If the server proves another key, the join ends with `server_key_changed` before the password is sent.
    std::optional<net::PublicKey> expected_server_key;
    /// Where the datagram and reliable counters start. Tests start them just below a wrap.
    std::uint64_t first_counter = 0;
};

}  // namespace scrump::client
