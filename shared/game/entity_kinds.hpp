#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "shared/game/tuning.hpp"
#include "shared/map/measures.hpp"
#include "shared/map/object_kinds.hpp"

// The kinds of entity, and what a client must know of each NPC and pickup. docs/adding-a-kind.md says how to add one.
namespace scrump {

// These values are on the wire: add to the end of a list, and never reorder one.
enum class EntityKind : std::uint8_t { none, player, dog, keeper, tree, stick, loose_fruit, thrown_fruit };
enum class DogState : std::uint8_t { patrol, chase, sniff, return_to_post, flee };
enum class KeeperState : std::uint8_t { patrol, chase, attack, flee, hide };

/// Some of the states of one kind of character.
class StateSet {
public:
    template <class... States>
    constexpr StateSet(States... states) : bits_((0U | ... | (1U << static_cast<unsigned>(states)))) {}

    constexpr bool has(std::uint8_t state) const { return state < 32 && (bits_ >> state & 1) != 0; }

private:
    std::uint32_t bits_;
};

/// How an NPC hurts a player.
enum class Attack : std::uint8_t {
    none,
    bite,  ///< By touch, in its `hunting` states. Top-down, a hop clears it.
    blow,  ///< Out to its `reach`, while its action is `swing`.
};

struct NpcTraits {
    NpcKind kind;
    EntityKind entity;
    Size side_body = character_size(View::side);  ///< Where it can be hit.
    Size top_down_body = character_size(View::top_down);
    Attack attack = Attack::none;
    Fixed Tuning::* reach = nullptr;  ///< Of a blow.
    StateSet hunting{};               ///< It is after someone, so bots fight it off.
    StateSet hidden{};                ///< It cannot be hit.

    constexpr Size body(View view) const { return view == View::side ? side_body : top_down_body; }
};

inline constexpr auto npc_traits = std::to_array<NpcTraits>({
    {.kind = NpcKind::dog,
     .entity = EntityKind::dog,
     .side_body = {9_fx, 14_fx},
     .top_down_body = {9_fx, 12_fx},
     .attack = Attack::bite,
     .hunting = {DogState::chase}},
    {.kind = NpcKind::keeper,
     .entity = EntityKind::keeper,
     .attack = Attack::blow,
     .reach = &Tuning::keeper_reach,
     .hunting = {KeeperState::chase, KeeperState::attack},
     .hidden = {KeeperState::hide}},
});
static_assert(has_a_row_for_each(npc_traits, npc_classes), "each NpcKind needs a row, in order");

struct PickupTraits {
    PickupKind kind;
    EntityKind entity;
};

inline constexpr auto pickup_traits = std::to_array<PickupTraits>({
    {.kind = PickupKind::stick, .entity = EntityKind::stick},
});
static_assert(has_a_row_for_each(pickup_traits, pickup_classes), "each PickupKind needs a row, in order");

constexpr const NpcTraits& traits_of(NpcKind kind) { return npc_traits[static_cast<std::size_t>(kind)]; }
constexpr const PickupTraits& traits_of(PickupKind kind) { return pickup_traits[static_cast<std::size_t>(kind)]; }

template <class Traits, std::size_t count>
constexpr const Traits* find_traits(const std::array<Traits, count>& table, EntityKind entity) {
    for (const Traits& traits : table) {
        if (traits.entity == entity) return &traits;
    }
    return nullptr;
}

/// Null if the entity is not an NPC.
constexpr const NpcTraits* find_npc(EntityKind entity) { return find_traits(npc_traits, entity); }
/// Null if the entity is not a pickup that lies at a place on the map.
constexpr const PickupTraits* find_pickup(EntityKind entity) { return find_traits(pickup_traits, entity); }

/// Whether it is something that this release can show. The wire has room for other values.
constexpr bool is_known(EntityKind entity) {
    const bool is_fruit = entity == EntityKind::loose_fruit || entity == EntityKind::thrown_fruit;
    const bool has_a_row = find_npc(entity) != nullptr || find_pickup(entity) != nullptr;
    return entity == EntityKind::player || entity == EntityKind::tree || is_fruit || has_a_row;
}

}  // namespace scrump
