#pragma once

#include <span>
#include <vector>

#include "client/core/client_options.hpp"
#include "shared/directory/invite.hpp"

namespace scrump::client {

/// What a Destination comes to once its names are looked up.
struct ResolvedDestination {
    std::vector<net::Endpoint> servers;  ///< For OnlineClient. Empty when a directory is to find the host.
    std::vector<std::vector<net::Endpoint>> directories;
    std::optional<directory::Code> invite_code;
    std::optional<net::PublicKey> server_key;

    /// Sets what an invite decides, and leaves the rest.
    void apply_to(ClientOptions& options) const;
};

/// Why `destination` cannot be joined with these settings. Unset if it can.
std::optional<std::string> destination_problem(const directory::Destination& destination, bool has_directory,
                                               bool relay_only);

/// Looks names up, which can block for seconds. `own_directories` are asked for an invite that names none.
/// Throws std::runtime_error with the cause, which may be a `destination_problem`.
ResolvedDestination resolve_destination(const directory::Destination& destination,
                                        std::span<const net::Address> own_directories, bool relay_only);

/// As platform::resolve, with the directory named in the cause.
std::vector<net::Endpoint> resolve_directory(const net::Address& address);

/// "Any address" is what a server logs that it listens on, and people paste it. It means this machine.
net::Endpoint reachable(net::Endpoint server);

}  // namespace scrump::client
