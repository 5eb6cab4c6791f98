#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "server/rooms/round_recorder.hpp"
#include "shared/game/match_rules.hpp"
#include "shared/game/tuning.hpp"
#include "shared/map/arena.hpp"
#include "shared/net/keys.hpp"

namespace scrump::server {

inline constexpr int max_room_spectators = 16;

/// What to host. The caller has checked every value.
struct ServerConfig {
    std::string name = "Scrump";  ///< At most `protocol::max_server_name_characters`.
    std::string password;         ///< Empty for an open server.
    net::KeyPair key;
    std::vector<Arena> rotation;  ///< Never empty.
    Tuning tuning;
    MatchRules rules;
    int rooms = 1;
    int fill_bots = 4;
    /// If set, called on a tick thread for each round, with the room's index.
    std::function<std::unique_ptr<RoundRecorder>(int room)> make_recorder;
    /// Where the tick, round, datagram and reliable counters start. Tests start them just below a wrap.
    std::uint64_t first_counter = 0;
};

}  // namespace scrump::server
