#include "server/ops/status/overview.hpp"

#include <algorithm>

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

Headcount Overview::heads() const {
    Headcount all = count_heads(game.rooms);
    all.held = static_cast<int>(game.held.size());
    return all;
}

int Overview::capacity() const {
    int places = 0;
    for (const RoomStatus& room : game.rooms) places += room.max_players;
    return places;
}

int Overview::capacity_for_anyone() const {
    const bool all_are_locked = needs_password();
    int places = 0;
    for (const RoomStatus& room : game.rooms) {
        if (all_are_locked || !room.needs_password) places += room.max_players - room.reserved_places;
    }
    return places;
}

bool Overview::needs_password() const { return std::ranges::all_of(game.rooms, &RoomStatus::needs_password); }

}  // namespace scrump::server
