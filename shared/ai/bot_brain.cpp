#include "shared/ai/bot_brain.hpp"

#include <cstdlib>
#include <utility>

#include "shared/game/locomotion.hpp"

namespace scrump {
namespace {

constexpr int review_interval_ticks = 20;
constexpr int patience_ticks = 60;
constexpr int shun_ticks = 8 * ticks_per_second;
constexpr int notice_px = 150;
/// How much nearer someone may come during a swing's wind-up.
constexpr Fixed closing_distance = 14_fx;

Buttons keys_for(Vec2 direction) {
    Buttons keys;
    if (direction.x != 0_fx) keys = keys.with(direction.x < 0_fx ? Button::left : Button::right);
    if (direction.y != 0_fx) keys = keys.with(direction.y < 0_fx ? Button::up : Button::down);
    return keys;
}

bool is_hunting(const Entity& entity) {
    const NpcTraits* npc = find_npc(entity.kind);
    return npc != nullptr && npc->hunting.has(entity.state) && (entity.flags & Entity::immune) == 0;
}

Facing facing_to(const BotView& view, const Entity& entity) {
    return facing_toward(entity.feet() - view.own.position, view.own.facing, view.level.arena.view);
}

bool is_within(const BotView& view, const Entity& entity, Facing facing, Fixed reach) {
    const View side_or_top = view.level.arena.view;
    return strike_box(view.own.position, facing, reach, side_or_top).overlaps(body_box(entity, side_or_top));
}

}  // namespace

BotBrain::BotBrain(std::shared_ptr<const Level> level, std::shared_ptr<const NavGraph> graph, Mode mode,
                   std::uint64_t seed)
    : level_(std::move(level)),
      graph_(std::move(graph)),
      mode_(mode),
      random_{seed},
      reaction_ticks_(random_.between(5, 12)),
      chooser_(*level_, random_.between(3, 5)) {}

Buttons BotBrain::decide(Slot self, const PlayerState& own, std::span<const Entity> by_slot) {
    const BotView view{*level_, *graph_, mode_, self, own, by_slot, ++tick_};
    count_down(review_ticks_, jump_ticks_, aim_ticks_);
    if (carried_ > 0 && own.carried == 0) chooser_.learn_from_load(can_act(own));
    const bool load_changed = own.carried != carried_;
    carried_ = own.carried;
    const bool has_respawned = own.generation != generation_;
    if (can_act(own)) generation_ = own.generation;
    if (!can_act(own) || has_respawned) {
        navigator_ = Navigator(Traveller::player);
        review_ticks_ = 0;
        held_ = {};
        return held_;
    }
    review_errand(view, load_changed);
    Buttons buttons = react(view, run_errand(view));

    // A jump needs a fresh press on the ground, and a fresh press in the air would be a wall jump.
    constexpr Buttons jump = Buttons{}.with(Button::jump);
    if (own.on_ground == held_.has(Button::jump)) buttons = buttons.without(jump);
    constexpr Buttons taps = Buttons{}.with(Button::dash).with(Button::swing).with(Button::throw_fruit);
    const Buttons taps_still_down{static_cast<std::uint8_t>(held_.bits & taps.bits)};
    held_ = buttons.without(taps_still_down);
    return held_;
}

void BotBrain::review_errand(const BotView& view, bool load_changed) {
    waiting_ticks_ = navigator_.has_arrived() && !load_changed ? waiting_ticks_ + 1 : 0;
    const bool is_futile =
        errand_.kind != Errand::Kind::none && (!navigator_.has_path() || waiting_ticks_ > patience_ticks);
    if (is_futile) chooser_.shun(errand_, tick_ + shun_ticks);

    const bool is_gone =
        errand_.follows_entity() && (errand_.index >= view.by_slot.size() || !view.by_slot[errand_.index].exists());
    if (errand_.follows_entity() && !is_gone) errand_.place = view.by_slot[errand_.index].feet();
    if (load_changed || is_futile || is_gone) review_ticks_ = 0;
    if (review_ticks_ > 0 || (navigator_.is_in_flight() && !is_futile)) return;

    review_ticks_ = static_cast<Timer>(review_interval_ticks + random_.below(review_interval_ticks));
    const Errand next = chooser_.choose(view, errand_);
    if (!next.same_as(errand_)) {
        navigator_.forget_goal();
        waiting_ticks_ = 0;
    }
    errand_ = next;
}

Buttons BotBrain::run_errand(const BotView& view) {
    Terrain terrain{*level_, *graph_};
    const bool has_errand = errand_.kind != Errand::Kind::none;
    const Steering steering =
        has_errand ? navigator_.go_to(errand_.place, view.own, terrain) : navigator_.halt(view.own, terrain);
    Buttons buttons = keys_for(steering.direction);
    if (steering.jump) buttons = buttons.with(Button::jump);
    if (steering.drop) buttons = buttons.with(Button::down);
    if (has_errand && should_dash(view, steering.direction) && random_.one_in(4 * reaction_ticks_)) {
        buttons = buttons.with(Button::dash);
    }
    return buttons;
}

/// Empty-handed, with a straight run ahead.
bool BotBrain::should_dash(const BotView& view, Vec2 direction) const {
    const PlayerState& own = view.own;
    const bool is_free = own.carried == 0 && own.on_ground && own.dash_cooldown_ticks == 0;
    return is_free && !navigator_.is_in_flight() && run_ahead(own, direction) > level_->tuning.dash_distance * 3 / 2;
}

Fixed BotBrain::run_ahead(const PlayerState& own, Vec2 direction) const {
    const Node stop = navigator_.next_stop();
    return stop == no_node ? 0_fx : dot(graph_->feet(stop) - own.position, direction);
}

Buttons BotBrain::react(const BotView& view, Buttons buttons) {
    const PlayerState& own = view.own;
    // In flight the keys are spoken for, but a swing needs none.
    const bool is_flying = navigator_.is_in_flight();
    if (is_flying) {
        aim_ticks_ = 0;
        jump_ticks_ = 0;
    }
    if (aim_ticks_ > 0) return keys_for(direction_of(aim_));
    if (jump_ticks_ > 0) return buttons.with(Button::jump);
    if (own.action != Action::ready) return buttons;

    // An NPC announces itself, so it gets a quicker answer than a player does.
    const bool notices_players = random_.one_in(reaction_ticks_) && !level_->is_sheltered(own.position);
    if (!notices_players && !random_.one_in(3)) return buttons;

    for (std::size_t slot = 0; slot < view.by_slot.size(); ++slot) {
        const Entity& entity = view.by_slot[slot];
        if (!entity.is_character() || std::abs(entity.x - own.position.x.round()) > notice_px) continue;
        if (entity.kind == EntityKind::player && !notices_players) continue;
        if (is_worth_a_swing(view, slot)) {
            aim_ = facing_to(view, entity);
            if (is_flying) return aim_ == own.facing ? buttons.with(Button::swing) : buttons;
            aim_ticks_ = timer_for(level_->tuning.swing_wind_up_seconds + level_->tuning.swing_active_seconds / 2);
            return keys_for(direction_of(aim_)).with(Button::swing);
        }
        if (is_flying) continue;
        if (is_worth_a_throw(view, slot)) return keys_for(direction_of(own.facing)).with(Button::throw_fruit);
        if (should_jump_over(view, entity)) {
            jump_ticks_ = ticks_per_second / 3;
            return buttons.with(Button::jump);
        }
    }
    return buttons;
}

bool BotBrain::is_worth_a_swing(const BotView& view, std::size_t slot) const {
    const Entity& entity = view.by_slot[slot];
    const Tuning& tuning = level_->tuning;
    const Fixed reach = (view.own.has_stick ? tuning.stick_reach : tuning.swing_reach) + closing_distance;
    const Facing facing = facing_to(view, entity);
    if (!is_within(view, entity, facing, reach) || is_walled_off(view.own.position, entity, level_->arena))
        return false;
    if (entity.kind != EntityKind::player) {
        // A dog behind is better outrun, unless the load is too heavy for that.
        return is_hunting(entity) && (facing == view.own.facing || length(view.own.velocity) < tuning.dog_chase_speed);
    }
    const bool is_after_the_load = view.own.carried > 0 && facing == view.own.facing;
    return (entity.fruit > 0 || is_after_the_load) && view.is_prey(slot);
}

/// One cashew is a fair price for several.
bool BotBrain::is_worth_a_throw(const BotView& view, std::size_t slot) const {
    constexpr Fixed throwing_range = 110_fx;
    const Entity& entity = view.by_slot[slot];
    return view.own.carried > 0 && entity.fruit >= view.own.carried + 2 &&
           is_within(view, entity, view.own.facing, throwing_range) && view.is_prey(slot);
}

/// Only with somewhere to go beyond the NPC, or the bot would come down on it.
bool BotBrain::should_jump_over(const BotView& view, const Entity& entity) const {
    constexpr Fixed jumping_range = 64_fx;
    const bool bites = is_hunting(entity) && find_npc(entity.kind)->attack == Attack::bite;
    return bites && view.own.on_ground && is_within(view, entity, view.own.facing, jumping_range) &&
           run_ahead(view.own, direction_of(view.own.facing)) > jumping_range * 3 / 2;
}

}  // namespace scrump
