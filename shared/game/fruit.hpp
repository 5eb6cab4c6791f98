#pragma once

#include <cstdint>

#include "shared/game/player.hpp"
#include "shared/math/random.hpp"

namespace scrump {

/// A cashew that is neither on a tree nor carried.
struct Fruit : Body {
    EntityKind kind = EntityKind::none;  ///< `loose_fruit`, `thrown_fruit`, or `none` once it is gone.
    std::uint8_t generation = 0;
    Origin origin;
    Timer untouchable_ticks = 0;  ///< So that whoever dropped it does not take it straight back.
    Timer rot_ticks = 0;
    bool was_taken = false;  ///< It is gone because someone picked it up.

    constexpr bool exists() const { return kind != EntityKind::none; }
};

/// Flung from a player who was hit.
Fruit scattered_fruit(Vec2 feet, const Level& level, Random& random);
/// Left behind by a dash.
Fruit dropped_fruit(Vec2 feet, const Level& level);
/// Thrown the way the player faces; holding up or down aims it. From beside a basket it is harmless.
Fruit thrown_fruit(const PlayerState& player, Buttons held, const Level& level);

/// Flies, bounces and comes to rest. A throw turns loose at its first contact, and fruit that rots or
/// leaves the map is gone.
void step_fruit(Fruit& fruit, const Level& level);
bool is_at_rest(const Fruit& fruit);
Entity describe(const Fruit& fruit);

}  // namespace scrump
