#include "shared/world/combat.hpp"

#include <algorithm>

namespace scrump {
namespace {

/// An attacker goes on seeing their victim unhurt for a round trip, which must not earn them a second hit.
bool is_second_hit(const Combat& combat, const Strike& strike, bool has_recovered) {
    return !has_recovered && combat.last_attackers[strike.victim.slot] == strike.blow.attacker;
}

bool strike_player(const Combat& combat, const Strike& strike) {
    PlayerRecord& record = combat.players[strike.victim.slot];
    PlayerState& player = record.player;
    const bool is_who_was_seen = record.is_present && player.generation == strike.victim.entity.generation;
    if (!is_who_was_seen || player.movement == Movement::knocked_out) return false;
    if (is_second_hit(combat, strike, can_be_hurt(player))) return false;

    if (can_act(player)) record.unaware = player;
    record.struck_at = combat.tick;
    combat.pickups.scatter(player.position, player.carried);
    hurt_player(player, strike.blow, combat.level, strike.victim.slot, combat.events);
    return true;
}

bool strike_npc(const Combat& combat, const Strike& strike) {
    Npc& npc = *std::ranges::find(combat.npcs, strike.victim.slot, &Npc::slot);
    const bool is_who_was_seen = npc.generation == strike.victim.entity.generation;
    if (!is_who_was_seen || is_second_hit(combat, strike, !npc.is_reeling)) return false;

    npc.take_hit(strike.blow, combat.level);
    combat.events.push_back(event_at(npc.position, EventKind::hit, npc.slot, strike.blow.attacker));
    return true;
}

}  // namespace

void land_strike(const Combat& combat, const Strike& strike) {
    const bool is_player = strike.victim.slot < combat.players.size();
    const bool landed = is_player ? strike_player(combat, strike) : strike_npc(combat, strike);
    if (landed) combat.last_attackers[strike.victim.slot] = strike.blow.attacker;
}

}  // namespace scrump
