#pragma once

#include <cstdint>

#include "shared/map/arena.hpp"
#include "shared/math/hasher.hpp"
#include "shared/math/vec2.hpp"

namespace scrump {

/// px/s along each axis. With the tuning's ranges, this bound keeps every product inside a Fixed.
inline constexpr Fixed max_speed = 6000_fx;
inline constexpr Fixed max_height = 2000_fx;

/// Anything that moves and collides: a character or a cashew.
struct Body {
    Vec2 position;  ///< The middle of the feet.
    Vec2 velocity;  ///< px/s
    Fixed z;        ///< Height above the ground, top-down only.
    Fixed z_velocity;
    bool on_ground = false;
    std::int8_t wall = 0;  ///< -1 or 1 if the last move was stopped by a wall to the left or right.

    constexpr bool operator==(const Body&) const = default;
    constexpr void add_to(Hasher& hasher) const { hasher.add(position, velocity, z, z_velocity, on_ground, wall); }
};

/// A box that stands on a position.
struct Size {
    Fixed half_width;
    Fixed height;

    constexpr Rect at(Vec2 feet) const {
        return {{feet.x - half_width, feet.y - height}, {feet.x + half_width, feet.y}};
    }
};

/// Players, dogs and keepers collide with walls alike, so one path serves them all.
/// Top-down, the box is the ground that a character covers.
constexpr Size character_size(View view) { return {6_fx, view == View::side ? 22_fx : 12_fx}; }

inline constexpr Size fruit_size{3_fx, 6_fx};

}  // namespace scrump
