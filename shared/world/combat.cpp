// Who hits whom. Each player sees everyone else `rewind_ticks` in the past, so a swing is judged against what
// its attacker saw, and a bite or a keeper's blow against what its victim saw.

#include <algorithm>
#include <cstdlib>

#include "shared/world/world.hpp"

namespace scrump {
namespace {

/// A client draws others between snapshots and to the nearest pixel. This much of the doubt goes to whoever
/// was looking.
constexpr Fixed grace = 3_fx;

Rect box_of(const PlayerState& player, View view) { return character_size(view).at(player.position); }

}  // namespace

void World::judge_hits(Events& events) {
    // All were gathered before any lands, so two players who swing together hit each other.
    for (const Swing& swing : swings_) judge_swing(swing, events);
    for (Fruit& fruit : orchard_.fruit()) {
        if (fruit.kind == EntityKind::thrown_fruit) judge_throw(fruit, events);
    }
    for (Dog& dog : dogs_) {
        if (!judge_threat(dog, EventKind::bite, events)) continue;
        dog.pause_after_bite(*level_);
        history_.now()[dog.slot] = dog.describe();
    }
    for (const Keeper& keeper : keepers_) judge_threat(keeper, EventKind::hit, events);
}

/// A screen glides from each tick to the next, and a falling player covers several pixels in one. So the swing
/// counts along the whole of the attacker's last step, against both ends of the target's.
void World::judge_swing(const Swing& swing, Events& events) {
    const Seat& attacker = seats_[swing.blow.attacker];
    const Vec2 step = per_tick(attacker.player.velocity);
    Rect box = grown(swing.box, grace);
    (step.x > 0_fx ? box.min.x : box.max.x) -= step.x;
    (step.y > 0_fx ? box.min.y : box.max.y) -= step.y;

    const std::span<const Entity> seen = history_.frame(attacker.rewind_ticks);
    const std::span<const Entity> just_before = history_.frame(std::min(attacker.rewind_ticks + 1, max_rewind_ticks));
    // From beside a basket a player can drive off a dog or a keeper, but cannot ambush a rival.
    const auto first = static_cast<Slot>(level_->is_sheltered(swing.blow.source) ? seats_.size() : 0);
    for (Slot victim = first; victim < static_cast<Slot>(seen.size()); ++victim) {
        const auto connects = [&](const Entity& target) {
            return target.exists() && target.same_as(history_.now()[victim]) &&
                   box.overlaps(body_box(target, level_->arena.view)) &&
                   !is_walled_off(swing.blow.source, target, level_->arena);
        };
        if (connects(seen[victim]) || connects(just_before[victim])) strike(victim, swing.blow, events);
    }
}

/// A thrower sees the cashew as far in the past as its target, so this needs no rewind.
void World::judge_throw(Fruit& fruit, Events& events) {
    const Rect box = grown(fruit_size.at(fruit.position), grace);
    const Blow blow{EventKind::hit, fruit.thrower, fruit.position - per_tick(fruit.velocity) * 4_fx};
    const std::span<const Entity> characters = history_.now();
    for (Slot victim = 0; victim < static_cast<Slot>(characters.size()); ++victim) {
        if (!characters[victim].exists() || !box.overlaps(body_box(characters[victim], level_->arena.view))) continue;
        const Fruit before = fruit;
        fruit.kind = EntityKind::none;  // First, since the victim's own fruit may take this place in the pool.
        if (strike(victim, blow, events)) return;
        fruit = before;
    }
}

bool World::judge_threat(const Npc& npc, EventKind kind, Events& events) {
    if (npc.pause_ticks > 0) return false;
    const View view = level_->arena.view;
    const int nearby_px = level_->tuning.keeper_reach.round() + 2 * tile_px;
    const std::span<const Entity> players = history_.now();
    for (const Sighting& sighting : sightings_) {
        const Seat& seat = seats_[sighting.slot];
        const Entity& seen = history_.frame(seat.rewind_ticks)[npc.slot];
        if (std::abs(seen.x - players[sighting.slot].x) > nearby_px) continue;
        if (kind == EventKind::bite && seat.player.z >= level_->tuning.hop_clearance) continue;
        const auto threat = threat_box(seen, *level_);
        if (!threat || !grown(*threat, -grace).overlaps(box_of(seat.player, view))) continue;
        if (is_walled_off(seen.feet(), players[sighting.slot], level_->arena)) continue;
        if (strike(sighting.slot, {kind, npc.slot, seen.feet(), seen.facing}, events)) return true;
    }
    return false;
}

bool World::are_rivals(Slot attacker, Slot victim) const {
    if (attacker >= seats_.size()) return true;
    return attacker != victim && (rules_.mode != Mode::teams || player(attacker).team != player(victim).team);
}

bool World::strike(Slot victim, const Blow& blow, Events& events) {
    if (victim >= seats_.size()) return strike_npc(victim, blow, events);
    PlayerState& player = seats_[victim].player;
    if (!are_rivals(blow.attacker, victim) || !can_be_hurt(player) || level_->is_sheltered(player.position))
        return false;
    orchard_.scatter(player.position, player.carried);
    hurt_player(player, blow, *level_, victim, events);
    history_.now()[victim] = scrump::describe(player);
    return true;
}

bool World::strike_npc(Slot victim, const Blow& blow, Events& events) {
    Entity& entity = history_.now()[victim];
    if ((entity.flags & Entity::immune) != 0) return false;
    if (entity.kind == EntityKind::dog) {
        Dog& dog = *std::ranges::find(dogs_, victim, &Dog::slot);
        dog.flinch(blow, *level_);
        entity = dog.describe();
    } else {
        Keeper& keeper = *std::ranges::find(keepers_, victim, &Keeper::slot);
        if (keeper.state == KeeperState::hide) return false;
        keeper.take_hit(blow, *level_);
        entity = keeper.describe();
    }
    events.push_back(event_at(entity.feet(), EventKind::hit, victim, blow.attacker));
    return true;
}

}  // namespace scrump
