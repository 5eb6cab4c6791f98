#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace scrump::protocol {

/// Why a join was refused or a connection ended. docs/protocol.md gives the numbers that are on the wire.
enum class Reason : std::uint8_t {
    none,
    left,
    timed_out,
    server_full,
    wrong_password,
    bad_name,
    banned,
    kicked,
    replaced,
    shutting_down,
    no_such_room,
    incompatible_version,
    protocol_error,
    too_slow,
    too_many_guesses,
    not_allowed,
    idle,
    never_ready,
    not_invited,
    // Only a client concludes these.
    no_answer,
    server_key_changed,
    server_is_open,
    password_not_proven,
    bad_map,
    no_such_invite,
    host_gone,
    directory_unreachable,
    udp_blocked,
    directory_refused,
    false_host,
    no_path,
};

struct Ending {
    Reason reason = Reason::none;
    std::string detail;  ///< One clean line, such as what an operator wrote with a kick. Often empty.
};

/// A short name for logs and reports, as in "server_full".
std::string_view name_of(Reason reason);
/// A sentence for the player.
std::string explain(const Ending& ending);

}  // namespace scrump::protocol
