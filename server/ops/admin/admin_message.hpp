#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "server/reports/role.hpp"
#include "shared/net/keys.hpp"
#include "shared/platform/local_socket.hpp"

namespace scrump::server {

inline constexpr std::size_t max_admin_request_bytes = 16384;

/// Who gave a command. The socket does not carry this: whoever can open it is the admin.
struct Issuer {
    Role role = Role::admin;
    // The rest is for a player, who typed it in the game.
    net::PublicKey key;
    std::string name;
    std::optional<int> room;

    bool operator==(const Issuer&) const = default;
};

struct AdminRequest {
    std::vector<std::string> words;  ///< The command, then its arguments.
    bool json = false;
    std::filesystem::path working_folder;   ///< The operator's, for a map's relative path.
    std::optional<std::string> ban_length;  ///< --for
    bool confirmed = false;                 ///< --yes
    Issuer issuer;

    bool operator==(const AdminRequest&) const = default;
};

struct AdminReply {
    int exit_status = 0;
    std::string text;             ///< The output, or the cause of a failure.
    platform::SharedFiles files;  ///< For `backup FILE`: a copy of the database, and the key.

    bool operator==(const AdminReply&) const = default;
};

/// Gives a command's reply, now or later.
using AdminRespond = std::function<void(const AdminReply&)>;

// A request is a tag, the format, the folder, the two options and the words, each ended by a zero byte, which no
// command-line argument can hold. A reply is the exit status as one digit, and then the text.
std::string encode(const AdminRequest& request);
std::string encode(const AdminReply& reply);
std::optional<AdminRequest> decode_admin_request(std::string_view bytes);
std::optional<AdminReply> decode_admin_reply(std::string_view bytes);

}  // namespace scrump::server
