#pragma once

#include <cstdint>
#include <string_view>

namespace scrump::directory {

/// Why a directory did not do what was asked. docs/protocol.md gives the numbers that are on the wire.
enum class Problem : std::uint8_t {
    none,
    no_such_invite,
    host_gone,
    starting,  ///< Too newly started for every server to have registered again.
    too_many_guesses,
    banned,
    full,
    too_many_servers,
    invite_taken,
    bad_request,
    // Only the asker concludes these.
    unreachable,
    udp_blocked,
    not_a_directory,
    too_old,
    too_new,
    false_key,
};

/// A short name for logs and metrics, as in "host_gone".
std::string_view name_of(Problem problem);
/// A clause for people, as in "the directory is full".
std::string_view explain(Problem problem);

}  // namespace scrump::directory
