#pragma once

#include <algorithm>
#include <cstdint>

#include "shared/game/entity_kinds.hpp"
#include "shared/physics/body.hpp"

namespace scrump {

inline constexpr int max_room_players = 128;
inline constexpr int max_entities = 8192;

/// An index into a world's entities. A player's slot is below the room's size.
using Slot = std::uint16_t;
inline constexpr Slot no_slot = 0xFFFF;

enum class Movement : std::uint8_t { idle, run, jump, fall, wall_slide, dash, stunned, knocked_out };
enum class Action : std::uint8_t { ready, swing, throw_fruit };
enum class Facing : std::uint8_t { right, left, down, up };

/// Who let go of a cashew, so that their client can tell that it is the one that it predicted.
struct Origin {
    static constexpr int numbers = 16;

    std::uint8_t player = 0;  ///< Their slot plus 1; 0 for fruit that nobody threw or dropped.
    std::uint8_t number = 0;  ///< Their count of such cashews, which wraps at `numbers`.

    static constexpr Origin of(Slot slot, int number) {
        return {static_cast<std::uint8_t>(slot + 1), static_cast<std::uint8_t>(number % numbers)};
    }
    constexpr Slot slot() const { return static_cast<Slot>(player - 1); }
    constexpr bool operator==(const Origin&) const = default;
};

/// What anyone can see of something in the world: all that snapshots, bots and the renderer get.
/// The comments give each field's width on the wire.
struct Entity {
    static constexpr std::uint8_t has_stick = 1;
    static constexpr std::uint8_t immune = 2;  ///< It cannot be hit or, if it is fruit, picked up.
    static constexpr std::uint8_t timid = 4;
    static constexpr std::uint8_t second_team = 8;

    std::int16_t x = 0;  ///< The middle of the feet, to the nearest pixel.
    std::int16_t y = 0;
    EntityKind kind = EntityKind::none;  ///< 5 bits.
    std::uint8_t generation = 0;         ///< Changes when the slot is reused, and when a player respawns.
    std::uint8_t z = 0;                  ///< Height above the ground top-down, in pixels.
    std::uint8_t state = 0;              ///< 4 bits: a Movement, or one of an NPC's states.
    Facing facing = Facing::right;       ///< 2 bits.
    Action action = Action::ready;       ///< 3 bits.
    std::uint8_t hearts = 0;             ///< 4 bits.
    std::uint8_t fruit = 0;              ///< 4 bits: carried by a player, or ripe on a tree.
    std::uint8_t flags = 0;              ///< 8 bits.
    Origin origin{};                     ///< Only for fruit: 8 bits and 4.

    constexpr Vec2 feet() const { return Vec2::from_ints(x, y); }
    constexpr bool exists() const { return kind != EntityKind::none; }
    constexpr bool is_character() const { return kind == EntityKind::player || find_npc(kind) != nullptr; }
    constexpr bool is_fruit() const { return kind == EntityKind::loose_fruit || kind == EntityKind::thrown_fruit; }
    constexpr bool same_as(const Entity& other) const { return kind == other.kind && generation == other.generation; }
    constexpr bool operator==(const Entity&) const = default;
};

struct SlottedEntity {
    Slot slot = 0;
    Entity entity;

    constexpr bool operator==(const SlottedEntity&) const = default;
};

constexpr std::int16_t to_pixel(Fixed coordinate) { return static_cast<std::int16_t>(coordinate.round()); }

constexpr Entity entity_at(const Body& body, EntityKind kind) {
    const auto z = static_cast<std::uint8_t>(std::min(body.z.round(), 255));
    return {.x = to_pixel(body.position.x), .y = to_pixel(body.position.y), .kind = kind, .z = z};
}

}  // namespace scrump
