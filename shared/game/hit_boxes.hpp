#pragma once

#include <optional>

#include "shared/game/entity.hpp"
#include "shared/game/level.hpp"
#include "shared/math/vec2.hpp"

namespace scrump {

/// Where an entity can be hit, and where an NPC bites. Top-down it is the ground that the entity covers.
Rect body_box(const Entity& entity, View view);

/// What a swing or a blow covers, out to `reach` from the middle of the body.
Rect strike_box(Vec2 feet, Facing facing, Fixed reach, View view);

/// Where an NPC hurts right now: set while one that bites is hunting, and while a blow falls.
std::optional<Rect> threat_box(const Entity& npc, const Level& level);

/// Whether a swing from someone standing at `feet` would meet a wall before the nearest part of `target`.
bool is_walled_off(Vec2 feet, const Entity& target, const Arena& arena);

}  // namespace scrump
