#include "shared/game/step.hpp"

#include "shared/game/contact.hpp"
#include "shared/game/pickup.hpp"

namespace scrump {
namespace {

/// How far something can move on a screen in the tick or two by which the server's guess at a sight may be out.
constexpr Fixed close_margin = 12_fx;

/// One player's step, with all that its rules share.
struct Step {
    PlayerState& player;
    Input input;
    const StepContext& context;
    Events& events;
    StepResult& result;

    const Level& level() const { return context.level; }
    std::uint32_t seen_tick() const { return context.round.seen_tick(input.rewind); }
    bool has_claimed(Slot slot) const { return player.claims.since(seen_tick(), slot) > 0; }
    void claim(Slot slot, int amount) const { player.claims.add(slot, context.round.tick, amount); }
};

void release(const Step& step, Fruit fruit) {
    ++step.player.releases;
    fruit.origin = Origin::of(step.context.slot, step.player.releases);
    step.result.released.push_back(fruit);
}

void follow_input(const Step& step) {
    const Vec2 before = step.player.position;
    const std::size_t first_event = step.events.size();
    step_machines(step.player, step.input, step.level(), step.context.slot, step.events);
    for (const Event& event : std::span(step.events).subspan(first_event)) {
        const bool dash_drops_one = event.kind == EventKind::dash && event.amount > 0;
        if (dash_drops_one) release(step, dropped_fruit(before, step.level()));
        if (event.kind == EventKind::throw_fruit)
            release(step, thrown_fruit(step.player, step.input.held, step.level()));
    }
}

/// Returns whether the player got it.
bool reach_for(const Step& step, const SlottedEntity& seen, Rect reach) {
    if (grown(reach, close_margin).contains(step.player.position)) step.result.was_close = true;
    if (!reach.contains(step.player.position)) return false;

    Entity left = seen.entity;
    step.player.claims.apply_to(left, step.seen_tick(), seen.slot);
    const bool is_bare = left.kind == EntityKind::tree && left.fruit == 0;
    if (!left.exists() || is_bare || (left.flags & Entity::immune) != 0) return false;

    const bool is_there = step.context.stock == nullptr || step.context.stock->take(seen);
    step.claim(seen.slot, is_there ? 1 : Claims::all);
    if (!is_there) step.result.was_contested = true;
    return is_there;
}

void pick_up(const Step& step, const SlottedEntity& seen) {
    PlayerState& player = step.player;
    const Tuning& tuning = step.level().tuning;
    const View view = step.level().arena.view;
    const Vec2 place = seen.entity.feet();

    if (seen.entity.kind == EntityKind::tree) {
        if (player.pick_ticks > 0 || !can_take_fruit(player, tuning)) return;
        if (!reach_for(step, seen, tree_reach.around(place, view))) return;
        player.pick_ticks = timer_for(tuning.pick_seconds);
        take_fruit(player, step.context.slot, player.position, step.events);
    } else if (seen.entity.kind == EntityKind::loose_fruit) {
        if (!can_take_fruit(player, tuning) || !reach_for(step, seen, loose_fruit_reach(place, view))) return;
        take_fruit(player, step.context.slot, place, step.events);
    } else if (const PickupTraits* pickup = find_pickup(seen.entity.kind)) {
        const PickupRules& rules = rules_of(pickup->kind);
        if (!rules.can_take(player, tuning) || !reach_for(step, seen, pickup_reach.around(place, view))) return;
        rules.take(player, tuning);
        step.events.push_back(event_at(player.position, rules.event, step.context.slot));
    }
}

void bank(const Step& step) {
    PlayerState& player = step.player;
    if (player.carried == 0 || !step.level().baskets.covers(player.position)) return;
    step.events.push_back(event_at(player.position, EventKind::bank, step.context.slot, no_slot, player.carried));
    step.result.banked = player.carried;
    player.carried = 0;
    player.hearts = static_cast<std::uint8_t>(step.level().tuning.hearts);
}

void swing(const Step& step) {
    const PlayerState& player = step.player;
    const std::optional<Rect> area = swing_area(player, step.level());
    if (!area) return;
    step.result.was_close = true;

    // From beside a basket a player can drive off an NPC, but cannot ambush a rival.
    const bool spares_players = step.level().is_sheltered(player.position);
    for (const SlottedEntity& seen : step.context.sight) {
        if (spares_players && seen.entity.kind == EntityKind::player) continue;
        if (!is_fair_game(seen.entity, player, step.context.round.has_teams, step.level())) continue;
        if (step.has_claimed(seen.slot) || !swing_connects(*area, player.position, seen.entity, step.level())) continue;
        step.claim(seen.slot, Claims::all);
        step.result.strikes.push_back({seen, {EventKind::hit, step.context.slot, player.position, player.facing}});
    }
}

/// An NPC has no screen, so its attack is judged by the victim's: a player who saw a dog miss was not bitten.
void suffer_attack(const Step& step, const SlottedEntity& npc) {
    PlayerState& player = step.player;
    if (!can_be_hurt(player) || step.has_claimed(npc.slot) || step.level().is_sheltered(player.position)) return;
    if (is_within_attack_range(npc.entity, player, close_margin, step.level())) step.result.was_close = true;

    const std::optional<Blow> blow = attack_connects(npc, player, step.level());
    if (!blow) return;
    step.result.hurt_by = npc.slot;
    step.result.scattered = player.carried;
    step.result.scattered_from = player.position;
    hurt_player(player, *blow, step.level(), step.context.slot, step.events);
}

void clear(StepResult& result) {
    result.released.clear();
    result.strikes.clear();
    result.banked = 0;
    result.hurt_by = no_slot;
    result.scattered = 0;
    result.was_contested = false;
    result.was_close = false;
}

}  // namespace

StepResult::StepResult() {
    released.reserve(2);
    strikes.reserve(max_room_players);
}

void step_player(PlayerState& player, Input input, const StepContext& context, Events& events, StepResult& result) {
    const Step step{player, input, context, events, result};
    clear(result);
    player.claims.expire(context.round.tick);

    follow_input(step);
    if (!context.round.is_playing() || !can_act(player)) return;
    for (const SlottedEntity& seen : context.sight) pick_up(step, seen);
    bank(step);
    swing(step);
    for (const SlottedEntity& seen : context.sight) {
        if (find_npc(seen.entity.kind) != nullptr) suffer_attack(step, seen);
    }
}

std::optional<Strike> strike_of_throw(const Fruit& cashew, const PlayerState& thrower, Rewind rewind,
                                      const StepContext& context) {
    if (cashew.kind != EntityKind::thrown_fruit || !context.round.is_playing()) return std::nullopt;
    for (const SlottedEntity& seen : context.sight) {
        if (!is_fair_game(seen.entity, thrower, context.round.has_teams, context.level)) continue;
        if (thrower.claims.since(context.round.seen_tick(rewind), seen.slot) > 0) continue;
        if (!throw_connects(cashew.position, seen.entity, context.level.arena.view)) continue;
        const Vec2 came_from = cashew.position - per_tick(cashew.velocity) * 4_fx;
        return Strike{seen, {EventKind::hit, context.slot, came_from}};
    }
    return std::nullopt;
}

}  // namespace scrump
