// The dog smells players through walls, runs them down and bites.

#include <algorithm>

#include "shared/ai/npc.hpp"
#include "shared/fsm/machine.hpp"

namespace scrump {
namespace {

using enum DogState;

struct Memory {
    int sniffed_ticks = 0;
};

struct Context {
    Npc& dog;
    Memory& memory;
    Surroundings& around;
    const Tuning& tuning;
};

// Senses

/// A range set below the sight range would make the dog flicker, so the sight range is the least.
Fixed give_up_range(const Context& c) { return std::max(c.tuning.dog_give_up_range, c.tuning.dog_sight_range); }

const Sighting* prey(const Context& c) {
    return c.around.nearest_player(c.dog.position, c.tuning.dog_sight_range,
                                   [&](const Sighting& player) { return !c.dog.ignores(player); });
}

const Sighting* stick_within(const Context& c, Fixed range) {
    return c.around.nearest_player(c.dog.position, range, [](const Sighting& player) { return player.has_stick; });
}

// Conditions

bool fears_a_stick(const Context& c) {
    return c.dog.route->timid && stick_within(c, c.tuning.dog_sight_range) != nullptr;
}
bool is_clear_of_sticks(const Context& c) { return stick_within(c, give_up_range(c)) == nullptr; }
bool smells_a_player(const Context& c) { return prey(c) != nullptr; }

bool loses_target(const Context& c) {
    const Sighting* target = c.dog.find_target(c.around);
    return target == nullptr || !nearer_than(c.dog.position, target->position, give_up_range(c));
}
bool is_thwarted(const Context& c) { return c.dog.no_path_ticks >= ticks_in(c.tuning.dog_no_path_seconds); }
bool gives_up_at_once(const Context& c) {
    return ticks_in(c.tuning.sniff_seconds) == 0 && (loses_target(c) || is_thwarted(c));
}

bool has_sniffed(const Context& c) { return c.memory.sniffed_ticks >= ticks_in(c.tuning.sniff_seconds); }
bool is_at_post(const Context& c) { return c.dog.navigator.has_arrived(); }
bool is_at_end_of_route(const Context& c) { return c.dog.is_at_end_of_route(); }

// States

void enter_patrol(Context& c) { c.dog.take_next_waypoint(); }
void update_patrol(Context& c) { c.dog.patrol(c.tuning.dog_patrol_speed, c.around); }

void enter_chase(Context& c) {
    c.dog.start_chasing(*prey(c));
    c.dog.report(EventKind::bark, c.around);
}
void update_chase(Context& c) { c.dog.chase(*c.dog.find_target(c.around), c.tuning.dog_chase_speed, c.around); }
void exit_chase(Context& c) {
    if (is_thwarted(c)) c.dog.ignore_target(c.tuning.dog_ignore_seconds);
}

void enter_sniff(Context& c) {
    c.memory.sniffed_ticks = 0;
    c.dog.navigator.forget_goal();
    c.dog.report(EventKind::sniff, c.around);
}
void update_sniff(Context& c) {
    if (!c.dog.navigator.has_arrived()) return c.dog.go_to(c.dog.target.position, c.tuning.dog_chase_speed, c.around);
    ++c.memory.sniffed_ticks;
    c.dog.stand(c.around);
}

void enter_return(Context& c) {
    c.dog.waypoint = 0;
    c.dog.navigator.forget_goal();
    c.dog.report(EventKind::calm, c.around);
}
void update_return(Context& c) { c.dog.go_to(c.dog.route->points.front(), c.tuning.dog_patrol_speed, c.around); }
void exit_return(Context& c) {
    if (is_at_post(c)) c.dog.report(EventKind::calm, c.around);
}

void enter_flee(Context& c) {
    c.dog.navigator.forget_goal();
    c.dog.report(EventKind::whimper, c.around);
}
void update_flee(Context& c) {
    c.dog.run_from(stick_within(c, give_up_range(c))->position, c.tuning.dog_chase_speed, c.around);
}

constexpr auto states = std::to_array<fsm::State<DogState, Context>>({
    {.id = patrol, .name = "patrol", .enter = enter_patrol, .update = update_patrol},
    {.id = chase, .name = "chase", .enter = enter_chase, .update = update_chase, .exit = exit_chase},
    {.id = sniff, .name = "sniff", .enter = enter_sniff, .update = update_sniff},
    {.id = return_to_post, .name = "return", .enter = enter_return, .update = update_return, .exit = exit_return},
    {.id = flee, .name = "flee", .enter = enter_flee, .update = update_flee},
});

constexpr auto transitions = std::to_array<fsm::Transition<DogState, Context>>({
    {fsm::Set<DogState>::any(), "is timid, and a player with a stick is near", fears_a_stick, flee},
    {{patrol, sniff, return_to_post}, "a player is near", smells_a_player, chase},
    {{chase}, "gives up, and sniff_seconds is 0", gives_up_at_once, return_to_post},
    {{chase}, "its target is far away, or gone", loses_target, sniff},
    {{chase}, "has had no path to its target for a while", is_thwarted, sniff},
    {{sniff}, "has stood a while where it lost the target", has_sniffed, return_to_post},
    {{return_to_post}, "reaches its post", is_at_post, patrol},
    {{patrol}, "reaches one end of its route", is_at_end_of_route, patrol},
    {{flee}, "every player with a stick is far away", is_clear_of_sticks, return_to_post},
});

constexpr fsm::Machine machine("dog", states, transitions);

// Behaviour

fsm::Chart chart() { return fsm::chart_of(machine); }

void start(Npc& dog, const Tuning& /*tuning*/) { dog.memory = Memory{}; }

void step(Npc& dog, Surroundings& around) {
    Context context{dog, std::any_cast<Memory&>(dog.memory), around, around.terrain.level.tuning};
    fsm::step<machine>(dog.state, context);
}

/// It stands still, so that the victim can run.
void pause_after_bite(Npc& dog, const Level& level) { dog.pause_ticks = timer_for(level.tuning.bite_pause_seconds); }

void add_to(const Npc& dog, Hasher& hasher) { hasher.add(std::any_cast<const Memory&>(dog.memory).sniffed_ticks); }

}  // namespace

template <>
NpcBehaviour define_npc<NpcKind::dog>() {
    return {.chart = chart, .start = start, .step = step, .on_attack_landed = pause_after_bite, .add_to = add_to};
}

}  // namespace scrump
