#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "shared/directory/listing.hpp"
#include "shared/directory/problem.hpp"

namespace scrump::directory {

enum class Drop : std::uint8_t { malformed, bad_cookie, rate_limited, unknown_session, forged, relay_limit, kernel };
inline constexpr std::array<std::string_view, 7> drop_names{
    "malformed", "bad_cookie", "rate_limited", "unknown_session", "forged", "relay_limit", "kernel"};

/// Totals since the start. Bytes are UDP payload.
struct Counters {
    std::uint64_t datagrams_received = 0;
    std::uint64_t datagrams_sent = 0;
    std::uint64_t bytes_received = 0;
    std::uint64_t bytes_sent = 0;
    std::uint64_t datagrams_relayed = 0;
    std::uint64_t bytes_relayed = 0;
    std::uint64_t handshakes = 0;
    std::uint64_t tickets = 0;  ///< Given to guests.
    std::uint64_t pages = 0;
    std::array<std::uint64_t, drop_names.size()> drops{};
    /// By Problem, up to the last that a directory sends.
    std::array<std::uint64_t, static_cast<std::size_t>(Problem::unreachable)> refusals{};

    void drop(Drop reason) { ++drops[static_cast<std::size_t>(reason)]; }
};

struct Report {
    Counters counters;
    std::size_t sessions = 0;
    std::size_t servers = 0;
    std::size_t listed_servers = 0;
    std::size_t guests = 0;
    std::size_t relayed_guests = 0;  ///< Who have used the relay in the last two seconds.
};

/// A registered server, for the operator. Of one that is not listed the directory knows no code and no description.
struct ServerRecord {
    Listing listing;
    bool listed = false;
    net::Endpoint address;  ///< Even if it is relay only: keep this from the public.
    std::size_t guests = 0;
};

/// For the log. A stranger can cause these as fast as they can shake hands.
struct Event {
    enum class Kind : std::uint8_t { registered, unregistered, expired, banned, refused };

    Kind kind = Kind::registered;
    net::PublicKey key;
    net::Endpoint address;
    std::string name;                 ///< Empty unless the server asks to be listed.
    Problem problem = Problem::none;  ///< Why it was refused.
};

}  // namespace scrump::directory
