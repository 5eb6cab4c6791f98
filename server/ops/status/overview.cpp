#include "server/ops/status/overview.hpp"

namespace scrump::server {

Headcount count_heads(std::span<const RoomStatus> rooms) {
    Headcount heads;
    for (const RoomStatus& room : rooms) {
        for (const PlayerStatus& player : room.players) {
            ++(player.fill_bot ? heads.fill_bots : player.spectator ? heads.spectators : heads.players);
        }
    }
    return heads;
}

}  // namespace scrump::server
