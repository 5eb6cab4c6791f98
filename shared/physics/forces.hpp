#pragma once

#include <algorithm>

#include "shared/math/geometry.hpp"

/// Each function takes a velocity in px/s and returns it one tick later.
namespace scrump {

inline constexpr int physics_hz = 60;

constexpr Fixed per_tick(Fixed per_second) { return per_second / physics_hz; }
constexpr Vec2 per_tick(Vec2 per_second) { return {per_tick(per_second.x), per_tick(per_second.y)}; }

/// How a surface holds whoever is on it.
struct Grip {
    Fixed acceleration;     ///< px/s²
    Fixed drag;             ///< 1/s
    Fixed friction;         ///< px/s²
    Fixed static_friction;  ///< The push, in px/s², that a body at rest withstands.
};

/// Speeds up along the unit `direction` as far as `top_speed`, and turns toward it.
/// Speed already past the top is left for drag to take.
inline Vec2 accelerate(Vec2 velocity, Vec2 direction, Fixed top_speed, Fixed acceleration) {
    return approach(velocity, direction * std::max(top_speed, dot(velocity, direction)), per_tick(acceleration));
}

/// -k v
inline Vec2 linear_drag(Vec2 velocity, Fixed k) { return velocity - velocity * per_tick(k); }

/// -k v |v|. However fast the body, it is slowed and never turned round.
inline Vec2 quadratic_drag(Vec2 velocity, Fixed k) {
    return velocity - velocity * std::min(per_tick(k * length(velocity)), 1_fx);
}

/// A fixed step toward zero, and never past it.
inline Vec2 kinetic_friction(Vec2 velocity, Fixed friction) { return approach(velocity, {}, per_tick(friction)); }

/// All that acts along the ground. Drag comes before acceleration, so that the steady speed is the top speed.
inline Vec2 ground_forces(Vec2 velocity, Vec2 direction, Fixed top_speed, const Grip& grip, Vec2 push) {
    const bool steering = direction != Vec2{};
    if (!steering && velocity == Vec2{} && length(push) <= grip.static_friction) return {};
    velocity = linear_drag(velocity, grip.drag) + per_tick(push);
    return steering ? accelerate(velocity, direction, top_speed, grip.acceleration)
                    : kinetic_friction(velocity, grip.friction);
}

}  // namespace scrump
