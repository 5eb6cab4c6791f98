#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "shared/game/match_rules.hpp"
#include "shared/net/datagram.hpp"
#include "shared/protocol/version.hpp"

namespace scrump::protocol {

inline constexpr std::size_t max_server_name_characters = 48;
inline constexpr std::size_t max_room_name_characters = 24;
inline constexpr std::size_t rooms_per_status = 12;

/// Asks what a server is playing, without joining. It may be broadcast.
struct StatusQuery {
    std::uint64_t token = 0;       ///< Comes back in the reply.
    std::uint16_t first_room = 0;  ///< A reply lists up to `rooms_per_status` rooms from this one.
};

struct RoomSummary {
    int index = 0;
    int players = 0;  ///< People, not fill bots.
    std::string map;
    std::string name;  ///< Empty if the host gave it none.
    Mode mode = Mode::free_for_all;
    int size = 0;
    int held = 0;  ///< Places that wait for players who were cut off.
    bool needs_password = false;
};

/// Nothing authenticates this: treat it as a stranger's claim.
struct StatusReply {
    std::uint64_t token = 0;
    std::string name;
    Mode mode = Mode::free_for_all;  ///< The first room's.
    bool needs_password = false;     ///< Every room does.
    int players = 0;
    int capacity = 0;
    int room_count = 0;
    int room_size = 0;  ///< The first room's.
    std::vector<RoomSummary> rooms;
    Version version;
};

net::Bytes encode(const StatusQuery& query);
net::Bytes encode(const StatusReply& reply);
std::optional<StatusQuery> decode_status_query(net::ByteView datagram);
std::optional<StatusReply> decode_status_reply(net::ByteView datagram);

}  // namespace scrump::protocol
