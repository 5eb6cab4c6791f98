#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "shared/directory/invite.hpp"

namespace scrump::desktop {

/// What a server keeps in `invite.json` for the client that started it.
struct HostInvite {
    std::string text;         ///< The best invite to give out now.
    directory::Invite local;  ///< By loopback, for the host's own client.
    std::string reach;        ///< "internet", "lan" or "pending".
    std::string message;      ///< How friends reach the server, or why only the LAN can.

    bool operator==(const HostInvite&) const = default;
};

/// Nothing if `json` is not such a file.
std::optional<HostInvite> read_host_invite(std::string_view json);

/// `text` with each invite in it cut down to its scheme, so that it can be logged.
std::string without_invites(std::string text);

}  // namespace scrump::desktop
