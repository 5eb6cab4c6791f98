#pragma once

#include <optional>
#include <string>

#include "shared/directory/invite_code.hpp"
#include "shared/net/endpoint.hpp"

namespace scrump::directory {

/// What a server says of itself. Nothing vouches for it, but each text is one short, clean line.
struct Description {
    std::string name;
    std::uint16_t protocol = 0;  ///< The game's.
    std::string release;
    std::string mode;  ///< As `--mode` spells it, so that any release can show it.
    std::string map;
    int people = 0;  ///< Players who are not bots of any kind.
    int bots = 0;
    int capacity = 0;
    bool needs_password = false;

    bool operator==(const Description&) const = default;
};

/// One public server.
struct Listing {
    net::PublicKey key;
    Code code;
    Description description;
    std::optional<net::Endpoint> address;  ///< For a status query, as a ping. Unset if the server is relay only.
    int round_trip_ms = 0;                 ///< Between the server and the directory.
    bool verified = false;                 ///< By the directory's operator.

    bool operator==(const Listing&) const = default;
};

}  // namespace scrump::directory
