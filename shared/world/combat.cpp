// Who may hit whom, and what a hit does. Whether one connects is for lag_compensation.hpp to say.

#include "shared/world/combat.hpp"

#include <algorithm>

namespace scrump {
namespace {

bool is_npc(const Combat& combat, Slot slot) { return slot >= combat.players.size(); }

bool are_rivals(const Combat& combat, Slot attacker, Slot victim) {
    if (is_npc(combat, attacker)) return true;
    if (attacker == victim) return false;
    return !has_teams(combat.rules.mode) || combat.players[attacker].player.team != combat.players[victim].player.team;
}

bool strike_player(const Combat& combat, Slot victim, const Blow& blow) {
    PlayerState& player = combat.players[victim].player;
    if (!are_rivals(combat, blow.attacker, victim)) return false;
    if (!can_be_hurt(player) || combat.level.is_sheltered(player.position)) return false;

    combat.pickups.scatter(player.position, player.carried);
    hurt_player(player, blow, combat.level, victim, combat.events);
    combat.history.now()[victim] = describe(player);
    return true;
}

bool strike_npc(const Combat& combat, Slot victim, const Blow& blow) {
    Npc& npc = *std::ranges::find(combat.npcs, victim, &Npc::slot);
    if (!npc.can_be_hit()) return false;

    npc.take_hit(blow, combat.level);
    const Entity entity = npc.describe();
    combat.history.now()[victim] = entity;
    combat.events.push_back(event_at(entity.feet(), EventKind::hit, victim, blow.attacker));
    return true;
}

/// Returns whether the blow landed.
bool strike(const Combat& combat, Slot victim, const Blow& blow) {
    return is_npc(combat, victim) ? strike_npc(combat, victim, blow) : strike_player(combat, victim, blow);
}

void judge_swing(const Combat& combat, const Swing& swing) {
    const PlayerRecord& attacker = combat.players[swing.blow.attacker];
    const RewoundSwing rewound = rewind_swing(swing, attacker, combat.history);

    // From beside a basket a player can drive off an NPC, but cannot ambush a rival.
    const auto first_npc = static_cast<Slot>(combat.players.size());
    const Slot first = combat.level.is_sheltered(swing.blow.source) ? first_npc : Slot{0};
    const auto end = static_cast<Slot>(rewound.now.size());
    for (Slot victim = first; victim < end; ++victim) {
        if (swing_connects(rewound, victim, combat.level.arena)) strike(combat, victim, swing.blow);
    }
}

/// A thrower sees the cashew as far in the past as its target, so this needs no rewind.
void judge_throw(const Combat& combat, Fruit& fruit) {
    const Rect box = grown(fruit_size.at(fruit.position), hit_tolerance);
    const Vec2 came_from = fruit.position - per_tick(fruit.velocity) * 4_fx;
    const Blow blow{EventKind::hit, fruit.thrower, came_from};
    const CharacterFrame characters = combat.history.now();
    for (Slot victim = 0; victim < static_cast<Slot>(characters.size()); ++victim) {
        const Entity& target = characters[victim];
        if (!target.exists() || !box.overlaps(body_box(target, combat.level.arena.view))) continue;
        const Fruit before = fruit;
        fruit.kind = EntityKind::none;  // First, since the victim's own fruit may take this place in the pool.
        if (strike(combat, victim, blow)) return;
        fruit = before;
    }
}

/// An NPC hurts at most one player in a tick.
void judge_attack(const Combat& combat, Npc& npc, std::span<const Sighting> targets) {
    if (npc.pause_ticks > 0) return;
    const NpcAttack attack = attack_of(npc.slot, traits_of(npc.kind), combat.level);
    const std::span<Entity> now = combat.history.now();
    for (const Sighting& target : targets) {
        const PlayerRecord& record = combat.players[target.slot];
        const Entity& seen = rewind_npc(attack, record, combat.history);
        if (!is_in_range(attack, seen, now[target.slot])) continue;
        const std::optional<Blow> blow = attack_connects(attack, seen, record.player, combat.level);
        if (!blow || !strike_player(combat, target.slot, *blow)) continue;
        npc.land_attack(combat.level);
        now[npc.slot] = npc.describe();
        return;
    }
}

}  // namespace

void judge_hits(const Combat& combat, std::span<const Swing> swings, std::span<const Sighting> targets) {
    // All were gathered before any lands, so two players who swing together hit each other.
    for (const Swing& swing : swings) judge_swing(combat, swing);
    for (Fruit& fruit : combat.pickups.fruit()) {
        if (fruit.kind == EntityKind::thrown_fruit) judge_throw(combat, fruit);
    }
    for (Npc& npc : combat.npcs) judge_attack(combat, npc, targets);
}

}  // namespace scrump
