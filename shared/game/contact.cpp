#include "shared/game/contact.hpp"

#include <algorithm>

#include "shared/game/fruit.hpp"
#include "shared/game/hit_boxes.hpp"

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

}  // namespace

bool is_fair_game(const Entity& target, const PlayerState& attacker, bool has_teams, const Level& level) {
    if ((target.flags & Entity::immune) != 0) return false;
    if (const NpcTraits* npc = find_npc(target.kind)) return !npc->hidden.has(target.state);
    if (target.kind != EntityKind::player) return false;

    const Movement movement{target.state};
    if (movement == Movement::stunned || movement == Movement::knocked_out) return false;
    const int team = (target.flags & Entity::second_team) != 0 ? 1 : 0;
    if (has_teams && team == attacker.team) return false;
    return !level.is_sheltered(target.feet());
}

// A screen glides from each tick to the next, and a falling player covers several pixels in one.
std::optional<Rect> swing_area(const PlayerState& player, const Level& level) {
    const std::optional<Rect> box = swing_box(player, level);
    if (!box) return std::nullopt;
    return swept_back(grown(*box, hit_tolerance), per_tick(player.velocity));
}

bool swing_connects(Rect area, Vec2 attacker, const Entity& target, const Level& level) {
    return area.overlaps(body_box(target, level.arena.view)) && !is_walled_off(attacker, target, level.arena);
}

bool throw_connects(Vec2 cashew, const Entity& target, View view) {
    return grown(fruit_size.at(cashew), hit_tolerance).overlaps(body_box(target, view));
}

bool is_within_attack_range(const Entity& npc, const PlayerState& player, Fixed margin, const Level& level) {
    const NpcTraits& traits = *find_npc(npc.kind);
    if (traits.attack == Attack::none) return false;
    const Fixed reach = traits.attack == Attack::blow ? level.tuning.*traits.reach : 0_fx;
    const Rect body = character_size(level.arena.view).at(player.position);
    return grown(body_box(npc, level.arena.view), reach + margin).overlaps(body);
}

std::optional<Blow> attack_connects(const SlottedEntity& npc, const PlayerState& victim, const Level& level) {
    const std::optional<Rect> threat = threat_box(npc.entity, level);
    if (!threat) return std::nullopt;
    const bool is_bite = find_npc(npc.entity.kind)->attack == Attack::bite;
    const bool is_hopping = victim.z >= level.tuning.hop_clearance;
    if (is_bite && is_hopping) return std::nullopt;

    const Rect body = character_size(level.arena.view).at(victim.position);
    if (!grown(*threat, -hit_tolerance).overlaps(body)) return std::nullopt;
    if (is_walled_off(npc.entity.feet(), describe(victim), level.arena)) return std::nullopt;
    return Blow{is_bite ? EventKind::bite : EventKind::hit, npc.slot, npc.entity.feet(), npc.entity.facing};
}

Rect loose_fruit_reach(Vec2 cashew, View view) {
    const Size body = character_size(view);
    const Fixed sideways = body.half_width + fruit_size.half_width + 2_fx;
    return {cashew - Vec2{sideways, fruit_size.height + 2_fx}, cashew + Vec2{sideways, body.height}};
}

}  // namespace scrump
