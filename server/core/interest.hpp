#pragma once

#include <algorithm>
#include <cstdlib>

#include "shared/game/entity.hpp"
#include "shared/map/arena.hpp"

namespace scrump::server {

/// The part of the map that a client is told about.
struct Interest {
    int centre_x = 0;
    int centre_y = 0;
    int half_width = 1 << 16;  ///< The default is everything, for a spectator's free camera.
    int half_height = 1 << 16;

    /// A 640 x 360 view, stopped at the map's edges as the camera is. The margins cover an ultrawide
    /// screen, and a predicted player who is ahead of the server's.
    static Interest around(Vec2 player, const Arena& arena) {
        const auto camera = [](Fixed position, int half_view, int tiles) {
            return std::clamp(position.floor(), half_view, std::max(half_view, tiles * tile_px - half_view));
        };
        return {camera(player.x, 320, arena.width), camera(player.y, 180, arena.height), 544, 288};
    }

    bool covers(int x, int y) const {
        // Not &&: a branch here is unpredictable, and this runs for every entity for every client.
        return (static_cast<int>(std::abs(x - centre_x) <= half_width) &
                static_cast<int>(std::abs(y - centre_y) <= half_height)) != 0;
    }

    /// How fast an entity's claim to a place in a crowded snapshot grows.
    int weight(const Entity& entity) const {
        const bool near = std::abs(entity.x - centre_x) <= 160 && std::abs(entity.y - centre_y) <= 120;
        const int by_kind = entity.is_character() ? 16 : entity.kind == EntityKind::thrown_fruit ? 8 : 1;
        return near ? 2 * by_kind : by_kind;
    }
};

}  // namespace scrump::server
