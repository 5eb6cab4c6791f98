#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/reports/server_event.hpp"
#include "shared/game/entity.hpp"

namespace scrump::server {

struct PlayerStatus : Player {
    int ping_ms = 0;
    std::optional<Entity> body;  ///< Unset for spectators, and while the map is loading.
    bool relayed = false;
};

struct RoomStatus {
    int index = 0;
    std::string name;
    Mode mode = Mode::free_for_all;
    int max_players = 0;
    int reserved_places = 0;
    bool needs_password = false;
    std::string map;
    std::optional<Phase> phase;  ///< Unset while the room is empty and asleep.
    int seconds_left = 0;
    std::vector<PlayerStatus> players;
};

/// A place that waits for a player who was cut off.
struct HeldPlace {
    int room = 0;
    Player player;
    int seconds_left = 0;
};

}  // namespace scrump::server
