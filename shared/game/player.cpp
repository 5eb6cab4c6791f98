#include "shared/game/player.hpp"

#include <algorithm>

#include "shared/game/locomotion.hpp"
#include "shared/game/player_context.hpp"
#include "shared/physics/collision.hpp"

namespace scrump {
namespace {

constexpr Fixed slowest_share = 0.1_fx;

/// Open on the tick that it starts, and for `seconds` after.
Timer window_for(Fixed seconds) { return static_cast<Timer>(ticks_in(seconds) + 1); }

Vec2 held_direction(Buttons held, View view) {
    const auto axis = [&](Button negative, Button positive) {
        return int{held.has(positive)} - int{held.has(negative)};
    };
    const int x = axis(Button::left, Button::right);
    const int y = view == View::top_down ? axis(Button::up, Button::down) : 0;
    return eight_way(x, y);
}

void move_player(PlayerContext& context) {
    PlayerState& player = context.player;
    const bool was_airborne = !player.on_ground;
    const bool drops = context.input.held.has(Button::down) && can_act(player) && player.movement != Movement::dash;
    travel(player, drops, context.level);
    if (was_airborne && player.on_ground) {
        context.report(EventKind::land);
        if (!context.side_view()) player.recovery_ticks = timer_for(context.tuning().hop_recovery_seconds);
    }
    const bool on_foot = player.movement == Movement::idle || player.movement == Movement::run;
    if (on_foot && !was_airborne && !player.on_ground && !drops) {
        player.coyote_ticks = window_for(context.tuning().coyote_seconds);
    }
}

}  // namespace

PlayerState player_at(Vec2 feet, const Level& level) {
    PlayerState player{body_at(feet, level)};
    player.movement = player.on_ground ? Movement::idle : Movement::fall;
    player.hearts = static_cast<std::uint8_t>(level.tuning.hearts);
    return player;
}

Vec2 spawn_point(const Level& level, Slot slot, std::uint8_t generation) {
    return level.arena.spawns[(std::size_t{slot} + generation) % level.arena.spawns.size()];
}

void step_machines(PlayerState& player, Input input, const Level& level, Slot slot, Events& events) {
    PlayerContext context{player, level, slot, events, input, held_direction(input.held, level.arena.view)};
    count_down(player.movement_ticks, player.action_ticks, player.jump_buffer_ticks, player.coyote_ticks,
               player.dash_cooldown_ticks, player.recovery_ticks, player.immune_ticks, player.pick_ticks);
    if (input.pressed.has(Button::jump)) player.jump_buffer_ticks = window_for(level.tuning.jump_buffer_seconds);

    if (player.movement != Movement::dash) apply_gravity(player, level);
    step_movement(context);
    step_action(context);
    if (has_left(level.arena, player.position)) {
        player.velocity = {};
        player.z_velocity = {};
        return;
    }
    move_player(context);
    context.input.pressed = {};
    settle_movement(context);
}

void hurt_player(PlayerState& player, const Blow& blow, const Level& level, Slot slot, Events& events) {
    PlayerContext context{player, level, slot, events, {}, {}, &blow};
    context.report(blow.kind, player.carried);
    player.carried = 0;
    player.has_stick = false;
    --player.hearts;
    settle_movement(context);
    step_action(context);
    knock_back(player, blow.source, blow.facing, level);
}

Fixed loaded_speed(int carried, const Tuning& tuning) {
    return tuning.run_speed * std::max(1_fx - tuning.carry_slowdown * carried, slowest_share);
}

Entity describe(const PlayerState& player) {
    Entity entity = entity_at(player, EntityKind::player);
    entity.generation = player.generation;
    entity.state = static_cast<std::uint8_t>(player.movement);
    entity.facing = player.facing;
    entity.action = player.action;
    entity.hearts = player.hearts;
    entity.fruit = player.carried;
    if (player.has_stick) entity.flags |= Entity::has_stick;
    if (player.immune_ticks > 0) entity.flags |= Entity::immune;
    if (player.team != 0) entity.flags |= Entity::second_team;
    return entity;
}

}  // namespace scrump
