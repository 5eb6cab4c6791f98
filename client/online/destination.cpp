#include "client/online/destination.hpp"

#include <algorithm>
#include <stdexcept>

#include "shared/platform/udp_socket.hpp"

namespace scrump::client {

void ResolvedDestination::apply_to(ClientOptions& options) const {
    options.directories = directories;
    options.invite_code = invite_code;
    if (server_key) options.expected_server_key = server_key;
}

std::optional<std::string> destination_problem(const directory::Destination& destination, bool has_directory,
                                               bool relay_only) {
    const auto* invite = std::get_if<directory::Invite>(&destination);
    if (invite == nullptr || invite->key) {
        if (relay_only) return "relay only needs an invite that goes through a directory; this would show your address";
    } else if (!invite->address && !has_directory) {
        return "that is only an invite's code, and no directory is set; ask for the whole invite";
    }
    return std::nullopt;
}

ResolvedDestination resolve_destination(const directory::Destination& destination,
                                        std::span<const net::Address> own_directories, bool relay_only) {
    if (const auto problem = destination_problem(destination, !own_directories.empty(), relay_only)) {
        throw std::runtime_error(*problem);
    }
    const auto* invite = std::get_if<directory::Invite>(&destination);
    if (invite == nullptr) return {platform::resolve(std::get<net::Address>(destination))};
    if (invite->key) return {platform::resolve(*invite->address), {}, invite->code, invite->key};

    ResolvedDestination resolved{.invite_code = invite->code};
    std::string failure;
    for (const net::Address& address : invite->address ? std::span{&*invite->address, 1} : own_directories) {
        try {
            auto endpoints = resolve_directory(address);
            // One socket can have only one session with a directory, whatever it is called.
            const auto is_the_same = [&](const auto& known) {
                return std::ranges::find_first_of(known, endpoints) != known.end();
            };
            if (std::ranges::none_of(resolved.directories, is_the_same))
                resolved.directories.push_back(std::move(endpoints));
        } catch (const std::runtime_error& error) {
            failure = error.what();
        }
    }
    if (resolved.directories.empty()) throw std::runtime_error(failure);
    return resolved;
}

std::vector<net::Endpoint> resolve_directory(const net::Address& address) {
    try {
        auto endpoints = platform::resolve(address);
        std::ranges::transform(endpoints, endpoints.begin(), reachable);
        return endpoints;
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(std::string{"the directory is unreachable: "} + error.what());
    }
}

net::Endpoint reachable(net::Endpoint server) {
    if (server.ip == net::Ip::v4(0, 0, 0, 0)) server.ip = net::Ip::v4(127, 0, 0, 1);
    if (server.ip == net::Ip{}) server.ip.bytes.back() = 1;
    return server;
}

}  // namespace scrump::client
