#include "shared/game/fruit.hpp"

#include "shared/game/locomotion.hpp"
#include "shared/physics/collision.hpp"

namespace scrump {
namespace {

constexpr Fixed hand_height = 10_fx;
constexpr Fixed throw_lift = 130_fx;  // px/s
constexpr Fixed untouchable_seconds = 0.5_fx;
constexpr Fixed rest_speed = 4_fx;  // px/s

/// Fruit starts inside its player's box, so it is never in a wall.
Fruit launch(Vec2 feet, Vec2 velocity, Fixed lift, const Level& level) {
    Fruit fruit{{.position = feet, .velocity = velocity}};
    fruit.kind = EntityKind::loose_fruit;
    fruit.untouchable_ticks = timer_for(untouchable_seconds);
    fruit.rot_ticks = timer_for(level.tuning.fruit_rot_seconds);
    if (level.arena.view == View::side) {
        fruit.position.y -= hand_height;
        fruit.velocity.y -= lift;
    } else {
        fruit.z = hand_height;
        fruit.z_velocity = lift;
    }
    return fruit;
}

void fly(Fruit& fruit, const Level& level) {
    if (fruit.kind == EntityKind::thrown_fruit) {
        fruit.velocity =
            quadratic_drag(fruit.velocity, level.tuning.quadratic_drag) + per_tick(level.wind_at(fruit.position));
    }
    if (level.arena.view == View::side) {
        fruit.velocity.y += per_tick(level.tuning.gravity);
    } else {
        fruit.z_velocity -= per_tick(level.tuning.gravity);
    }
}

/// Speed into a surface comes back scaled by the bounce, and speed along it is scaled by the friction.
void bounce(Fruit& fruit, const Body& before, Contacts contacts, const Level& level) {
    const Tuning& tuning = level.tuning;
    // A rebound that gravity would undo in a tick or two is a tremble, so it ends there.
    const auto rebound = [&](Fixed speed) {
        const Fixed back = -speed * tuning.fruit_bounce;
        return abs(back) * (1_fx - tuning.fruit_bounce) < per_tick(tuning.gravity) ? 0_fx : back;
    };
    fruit.velocity.x = contacts.x ? rebound(before.velocity.x) : fruit.velocity.x * tuning.fruit_friction;
    const bool slides_down_wall = level.arena.view == View::side && !contacts.y;
    if (!slides_down_wall)
        fruit.velocity.y = contacts.y ? rebound(before.velocity.y) : fruit.velocity.y * tuning.fruit_friction;
    if (contacts.z) fruit.z_velocity = rebound(before.z_velocity);
    if (fruit.on_ground && nearer_than({}, fruit.velocity, rest_speed)) fruit.velocity = {};
}

}  // namespace

Fruit scattered_fruit(Vec2 feet, const Level& level, Random& random) {
    constexpr int spread = 120;  // px/s
    const int x = random.between(-spread, spread);
    const int y = level.arena.view == View::side ? 0 : random.between(-spread, spread);
    return launch(feet, Vec2::from_ints(x, y), Fixed::from_int(random.between(140, 240)), level);
}

Fruit dropped_fruit(Vec2 feet, const Level& level) { return launch(feet, {}, 80_fx, level); }

Fruit thrown_fruit(const PlayerState& player, Buttons held, const Level& level) {
    Vec2 aim = direction_of(player.facing);
    if (held.has(Button::up) != held.has(Button::down)) aim.y = held.has(Button::up) ? -1_fx : 1_fx;
    Fruit fruit = launch(player.position, with_length(aim, level.tuning.throw_speed), throw_lift, level);
    if (!level.is_sheltered(player.position)) fruit.kind = EntityKind::thrown_fruit;
    return fruit;
}

bool is_at_rest(const Fruit& fruit) { return fruit.on_ground && fruit.velocity == Vec2{} && fruit.z_velocity == 0_fx; }

Entity describe(const Fruit& fruit) {
    if (!fruit.exists()) return {};
    Entity entity = entity_at(fruit, fruit.kind);
    entity.generation = fruit.generation;
    entity.origin = fruit.origin;
    if (fruit.untouchable_ticks > 0) entity.flags |= Entity::immune;
    return entity;
}

void step_fruit(Fruit& fruit, const Level& level) {
    count_down(fruit.untouchable_ticks, fruit.rot_ticks);
    if (fruit.rot_ticks == 0) fruit.kind = EntityKind::none;
    if (!fruit.exists() || is_at_rest(fruit)) return;

    fly(fruit, level);
    const Body before = fruit;
    const bool clears_fences = level.arena.view == View::top_down && fruit.z >= level.tuning.hop_clearance;
    const Contacts contacts = move(fruit, {.size = fruit_size, .ignores_platforms = clears_fences}, level.arena);
    if (has_left(level.arena, fruit.position)) {
        fruit.kind = EntityKind::none;
    } else if (contacts.x || contacts.y || contacts.z) {
        bounce(fruit, before, contacts, level);
        fruit.kind = EntityKind::loose_fruit;
    }
}

}  // namespace scrump
