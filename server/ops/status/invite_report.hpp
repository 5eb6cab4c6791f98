#pragma once

#include <string>

namespace scrump::server {

/// How to invite someone now. It admits them, so it goes only to the admin.
struct InviteReport {
    std::string invite;
    std::string local_invite;  ///< For a client on this machine.
    std::string reach;         ///< "internet", "lan" or "pending".
    std::string message;       ///< Why, in a sentence or two.
};

}  // namespace scrump::server
