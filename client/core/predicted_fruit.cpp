#include "client/core/predicted_fruit.hpp"

#include <algorithm>

#include "client/core/interpolation.hpp"

namespace scrump::client {
namespace {

/// A late input only puts a throw off by a tick or two, so one that has not happened yet may still.
constexpr int doubt_ticks = 6;
/// One that is still moving by now is left to the server's copy.
constexpr int longest_flight_ticks = 4 * ticks_per_second;

bool is_over(const PredictedFruit::Flight& flight) {
    return !flight.fruit.exists() || is_at_rest(flight.fruit) ||
           flight.tick - flight.released_at >= longest_flight_ticks;
}

}  // namespace

void PredictedFruit::release(const Fruit& fruit, std::uint8_t number, protocol::Tick tick) {
    Flight& flight = flights_[fruit.origin.number];
    const bool is_replay = flight.is_in_use && flight.number == number;
    if (!is_replay) flight = {.number = number, .is_in_use = true};
    flight.fruit = fruit;
    flight.fruit.generation = number;
    flight.a_tick_ago = fruit;
    flight.tick = tick;
    flight.released_at = tick;
    flight.victim = no_slot;
    flight.is_doubted = false;
    flight.was_moved = is_replay;
}

void PredictedFruit::fly(protocol::Tick tick, const Level& level) {
    for (Flight& flight : flights_) {
        if (!flight.is_in_use || flight.tick >= tick) continue;
        flight.a_tick_ago = flight.fruit;
        const bool is_long_over = tick - flight.tick > longest_flight_ticks;
        if (is_long_over) flight.is_in_use = false;
        if (is_over(flight)) continue;
        step_fruit(flight.fruit, level);
        ++flight.tick;
    }
}

void PredictedFruit::doubt_those_after(std::uint8_t releases) {
    for (Flight& flight : flights_) flight.is_doubted = !flight.is_among(releases);
}

void PredictedFruit::draw(std::vector<SceneEntity>& entities, protocol::Tick shown, double tick_fraction,
                          net::Time now) {
    for (Flight& flight : flights_) {
        if (!flight.is_in_use) continue;
        const auto is_its_copy = [&](const SceneEntity& entity) { return entity.look.origin == flight.fruit.origin; };
        const auto copy = std::ranges::find_if(entities, is_its_copy);
        const bool has_copy = copy != entities.end() && shown >= flight.released_at - doubt_ticks;

        const bool copy_has_caught_up = is_over(flight) && shown >= flight.tick + protocol::ticks_per_snapshot;
        const bool copy_has_gone = flight.copy_was_seen && !has_copy;
        const bool never_happened = flight.is_doubted && shown >= flight.released_at + doubt_ticks;
        if (copy_has_caught_up || copy_has_gone || never_happened) {
            flight.is_in_use = false;
            continue;
        }
        flight.copy_was_seen = has_copy;
        if (has_copy) entities.erase(copy);
        if (!flight.fruit.exists()) continue;

        // Past any slot of the server's, so that the scene stays in slot order.
        const auto slot = static_cast<Slot>(max_entities + flight.fruit.origin.number);
        SceneEntity drawn =
            interpolate_body(slot, describe(flight.fruit), flight.a_tick_ago, flight.fruit, tick_fraction);
        if (flight.was_moved && flight.drawn_at) flight.smoothing.hide_jump(now, *flight.drawn_at, drawn.position);
        flight.was_moved = false;
        flight.drawn_at = drawn.position;
        drawn.position = drawn.position + flight.smoothing.offset(now);
        entities.push_back(drawn);
    }
}

}  // namespace scrump::client
