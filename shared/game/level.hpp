#pragma once

#include <array>

#include "shared/game/tuning.hpp"
#include "shared/map/arena.hpp"
#include "shared/physics/area_index.hpp"
#include "shared/physics/forces.hpp"

namespace scrump {

static_assert(physics_hz == ticks_per_second);

/// Where a player's feet must be to use a thing.
struct Reach {
    Fixed sideways;
    Fixed upward;  ///< Side view reaches well up, so that fruit can be picked and banked in mid-jump.

    constexpr Rect around(Vec2 thing, View view) const {
        return {thing - Vec2{sideways, view == View::side ? upward : sideways}, thing + Vec2{sideways, sideways}};
    }
};
inline constexpr Reach tree_reach{18_fx, 36_fx};
inline constexpr Reach basket_reach{16_fx, 24_fx};
inline constexpr Reach pickup_reach{12_fx, 12_fx};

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
    int longest_reach_px;  ///< Of any swing or blow.

private:
    AreaIndex shelters_;
    AreaIndex surfaces_;
    AreaIndex winds_;
    std::array<Grip, 3> grips_;  ///< By Material.
};

}  // namespace scrump
