#pragma once

#include <optional>
#include <string>

#include "client/desktop/network/local_server.hpp"
#include "shared/net/endpoint.hpp"

namespace scrump::desktop {

/// Where the player has asked to go.
struct Destination {
    net::Address address;
    std::string password;
    std::optional<int> room;
    bool spectate = false;
    std::optional<Hosting> hosting;  ///< Start a server, and join that instead of `address`.
    bool from_command_line = false;  ///< So there may be nobody at the keyboard.
};

}  // namespace scrump::desktop
