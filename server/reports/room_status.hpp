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
};

struct RoomStatus {
    int index = 0;
    std::string map;
    std::optional<Phase> phase;  ///< Unset while the room is empty and asleep.
    int seconds_left = 0;
    std::vector<PlayerStatus> players;
};

}  // namespace scrump::server
