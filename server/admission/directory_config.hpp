#pragma once

#include <vector>

#include "shared/directory/invite.hpp"
#include "shared/directory/problem.hpp"

namespace scrump::server {

/// How a server is found and entered by invite.
struct DirectoryConfig {
    std::optional<net::Address> address;  ///< The directory's. Unset: contact none.
    bool listed = false;                  ///< Appear in the list, which gives the invite to everyone.
    bool relay_only = false;              ///< Keep this server's address from its guests.
    /// Admit only those who have the invite, or the password if there is one. It needs no directory.
    bool invite_only = false;
    std::uint32_t renewal = 0;  ///< One more gives a new invite, and ends the old one.
    /// Where a forwarded port leads here, if that is known.
    std::vector<net::Endpoint> public_addresses;
};

/// A code that admits is never one that has been in a list, since the two come from different numbers.
inline directory::HostCode code_for(const DirectoryConfig& config, const net::KeyPair& key) {
    return directory::make_code(key, config.invite_only ? ~config.renewal : config.renewal);
}

/// Known at once, whether or not the directory answers. Without a directory it is only a code.
inline directory::Invite invite_for(const DirectoryConfig& config, const net::KeyPair& key) {
    return {config.address, code_for(config, key).code};
}

/// The invite that needs no directory, for a server that is reached at `address`.
inline directory::Invite direct_invite_for(const DirectoryConfig& config, const net::KeyPair& key,
                                           const net::Address& address) {
    return {address, code_for(config, key).code, key.public_key};
}

struct Registration {
    enum class State : std::uint8_t {
        off,
        registering,
        registered,
        failing,  ///< It goes on trying.
    };

    State state = State::off;
    directory::Problem problem = directory::Problem::none;  ///< Why it is failing.
    std::optional<net::Endpoint> address;                   ///< This server's, as the directory sees it.
    bool verified = false;

    bool operator==(const Registration&) const = default;
};

}  // namespace scrump::server
