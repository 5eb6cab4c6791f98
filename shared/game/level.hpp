#pragma once

#include <array>

#include "shared/game/tuning.hpp"
#include "shared/map/arena.hpp"
#include "shared/physics/area_index.hpp"
#include "shared/physics/forces.hpp"

namespace scrump {

static_assert(physics_hz == ticks_per_second);

/// A map and a tuning, with what can be worked out from them once. Rooms and threads share it.
struct Level {
    Level(Arena map, Tuning settings);

    /// Where surfaces overlap, the map's last one wins.
    Material material_at(Vec2 feet) const;
    const Grip& grip_at(Vec2 feet) const;
    /// px/s². Winds that overlap add up.
    Vec2 wind_at(Vec2 feet) const;
    /// Right beside a basket, where a player can neither be hurt nor hurt a rival.
    bool is_sheltered(Vec2 feet) const;

    Arena arena;
    Tuning tuning;
    /// Where feet must be to use each thing, in the arena's order.
    AreaIndex trees;
    AreaIndex baskets;
    AreaIndex pickups;

private:
    AreaIndex shelters_;
    AreaIndex surfaces_;
    AreaIndex winds_;
    std::array<Grip, 3> grips_;  ///< By Material.
};

}  // namespace scrump
