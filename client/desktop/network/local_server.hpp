#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "shared/game/match_rules.hpp"
#include "shared/net/endpoint.hpp"
#include "shared/net/keys.hpp"
#include "shared/platform/child_process.hpp"

namespace scrump::desktop {

struct Hosting {
    bool for_friends = false;  ///< On every address and the default port. Otherwise on loopback and any free port.
    std::string name;
    net::PublicKey host_key;  ///< The player who hosts is a moderator.
    std::string password;
    std::string map;  ///< Empty for the bundled rotation.
    Mode mode = Mode::free_for_all;
    int bots = 3;
    int round_seconds = 180;
};

/// The scrump-server that lies beside this program, run for as long as this object lives.
class LocalServer {
public:
    /// With no `data_folder` it uses a temporary one. Throws std::runtime_error with the cause.
    LocalServer(const Hosting& hosting, const std::optional<std::filesystem::path>& data_folder);
    ~LocalServer();

    const net::Address& address() const { return address_; }
    /// Its last words, if it has stopped by itself.
    std::optional<std::string> failure();

private:
    net::Address address_;
    std::filesystem::path folder_;
    bool folder_is_temporary_;
    std::optional<platform::ChildProcess> process_;
};

}  // namespace scrump::desktop
