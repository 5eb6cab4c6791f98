#include "shared/world/lag_compensation.hpp"

#include <algorithm>

namespace scrump {
namespace {

/// All that a box covered on its way through `step` to where it is.
Rect swept_back(Rect box, Vec2 step) {
    const Rect before{box.min - step, box.max - step};
    box.min.x = std::min(box.min.x, before.min.x);
    box.min.y = std::min(box.min.y, before.min.y);
    box.max.x = std::max(box.max.x, before.max.x);
    box.max.y = std::max(box.max.y, before.max.y);
    return box;
}

bool reaches(const RewoundSwing& swing, const Entity& seen, const Entity& now, const Arena& arena) {
    if (!seen.exists()) return false;
    // Someone who has left or respawned since is no longer the one who was seen.
    if (!seen.same_as(now)) return false;
    if (!swing.box.overlaps(body_box(seen, arena.view))) return false;
    return !is_walled_off(swing.source, seen, arena);
}

}  // namespace

// A screen glides from each tick to the next, and a falling player covers several pixels in one. So a swing counts
// along the whole of the attacker's last step, and against both ends of the target's.

RewoundSwing rewind_swing(const Swing& swing, const PlayerRecord& attacker, const RewindHistory& history) {
    const Rect generous_box = grown(swing.box, hit_tolerance);
    const Vec2 last_step = per_tick(attacker.player.velocity);
    const int one_tick_more = std::min(attacker.rewind_ticks + 1, max_rewind_ticks);
    return {.box = swept_back(generous_box, last_step),
            .source = swing.blow.source,
            .seen = history.rewind(attacker.rewind_ticks),
            .seen_a_tick_before = history.rewind(one_tick_more),
            .now = history.now()};
}

bool swing_connects(const RewoundSwing& swing, Slot victim, const Arena& arena) {
    const Entity& now = swing.now[victim];
    if (reaches(swing, swing.seen[victim], now, arena)) return true;
    return reaches(swing, swing.seen_a_tick_before[victim], now, arena);
}

// An NPC has no screen, so its attack is judged by the victim's: a player who saw a dog miss was not bitten.

NpcAttack attack_of(Slot npc, const NpcTraits& traits, const Level& level) {
    const Fixed reach = traits.attack == Attack::blow ? level.tuning.*traits.reach : 0_fx;
    const Fixed half_width = traits.body(level.arena.view).half_width;
    const int range_px = (reach + half_width).round() + 2 * tile_px;
    return {npc, traits.attack, range_px};
}

std::optional<Blow> attack_connects(const NpcAttack& attack, const Entity& npc, const PlayerState& victim,
                                    const Level& level) {
    const bool is_bite = attack.attack == Attack::bite;
    const bool is_hopping = victim.z >= level.tuning.hop_clearance;
    if (is_bite && is_hopping) return std::nullopt;

    const std::optional<Rect> threat = threat_box(npc, level);
    if (!threat) return std::nullopt;
    const Rect strict_box = grown(*threat, -hit_tolerance);
    const Rect body = character_size(level.arena.view).at(victim.position);
    if (!strict_box.overlaps(body)) return std::nullopt;
    if (is_walled_off(npc.feet(), describe(victim), level.arena)) return std::nullopt;

    const EventKind event = is_bite ? EventKind::bite : EventKind::hit;
    return Blow{event, attack.npc, npc.feet(), npc.facing};
}

}  // namespace scrump
