#include "shared/world/world.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>
#include <utility>

namespace scrump {
namespace {

MatchRules checked(const MatchRules& rules) {
    if (rules.max_players < 1 || rules.max_players > max_room_players) {
        throw std::invalid_argument("a room holds 1 to " + std::to_string(max_room_players) + " players, not " +
                                    std::to_string(rules.max_players));
    }
    return rules;
}

/// From a different one each tick, so that none waits for ever for its share of path finding.
template <class Kind>
void step_in_turn(std::vector<Kind>& npcs, std::size_t tick, Surroundings& around, std::span<Entity> frame) {
    around.terrain.search_nodes_left = max_search_nodes;
    std::size_t index = npcs.empty() ? 0 : tick % npcs.size();
    for (std::size_t turn = 0; turn < npcs.size(); ++turn) {
        npcs[index].step(around);
        frame[npcs[index].slot] = npcs[index].describe();
        if (++index == npcs.size()) index = 0;
    }
}

}  // namespace

World::World(std::shared_ptr<const Level> level, std::shared_ptr<const NavGraph> graph, MatchRules rules,
             std::uint64_t seed)
    : level_(std::move(level)),
      graph_(std::move(graph)),
      rules_(checked(rules)),
      match_(start_match(rules_, level_->tuning)),
      seats_(rules_.max_players),
      orchard_(*level_, rules_.max_players, seed),
      history_(character_count()) {
    auto slot = static_cast<Slot>(seats_.size());
    for (const NpcRoute& route : level_->arena.npcs) {
        history_.now()[slot] = route.kind == NpcKind::dog ? dogs_.emplace_back(route, slot, *level_).describe()
                                                          : keepers_.emplace_back(route, slot, *level_).describe();
        ++slot;
    }
    sightings_.reserve(seats_.size());
    swings_.reserve(seats_.size());
    if (match_.phase == Phase::playing) orchard_.ripen();
}

void World::add_player(Slot slot, std::uint8_t team, int score) {
    const std::uint8_t generation = seats_.at(slot).player.generation;
    PlayerState player = player_at(spawn_point(*level_, slot, generation), *level_);
    player.generation = generation;
    player.team = rules_.mode == Mode::teams && team != 0 ? 1 : 0;
    seats_[slot] = {.score = score, .is_taken = true};
    replace_player(slot, player);
}

void World::remove_player(Slot slot) {
    Seat& seat = seats_.at(slot);
    if (!seat.is_taken) return;
    orchard_.scatter(seat.player.position, seat.player.carried);
    // Whoever comes next must not look like the same player.
    const auto generation = static_cast<std::uint8_t>(seat.player.generation + 1);
    seat = {};
    seat.player.generation = generation;
    history_.now()[slot] = {};
}

void World::replace_player(Slot slot, const PlayerState& player) {
    seats_.at(slot).player = player;
    history_.now()[slot] = scrump::describe(player);
}

void World::step(std::span<const Input> by_slot, Events& events) {
    ++tick_;
    const bool playing = match_.phase == Phase::playing;
    orchard_.step(playing);

    history_.advance();
    const std::span<Entity> frame = history_.now();
    std::fill_n(frame.begin(), seats_.size(), Entity{});
    swings_.clear();
    for_each_player([&](Slot slot, Seat& seat) {
        step_seat(slot, seat, slot < by_slot.size() ? by_slot[slot] : Input{}, events);
        frame[slot] = scrump::describe(seat.player);
    });
    step_npcs(events);
    if (playing) judge_hits(events);

    step_match(match_, rules_, level_->tuning);
    if (!playing && match_.phase == Phase::playing) orchard_.ripen();
}

void World::step_seat(Slot slot, Seat& seat, Input input, Events& events) {
    PlayerState& player = seat.player;
    seat.rewind_ticks = std::min<std::uint8_t>(input.rewind_ticks, max_rewind_ticks);
    count_down(seat.pick_ticks);

    const Vec2 before = player.position;
    const std::size_t first_event = events.size();
    step_player(player, input, *level_, slot, events);
    for (const Event& event : std::span(events).subspan(first_event)) {
        if (event.kind == EventKind::dash && event.amount > 0) orchard_.add(dropped_fruit(before, *level_));
        if (event.kind == EventKind::throw_fruit) orchard_.add(thrown_fruit(player, input.held, slot, *level_));
    }

    if (match_.phase != Phase::playing || !can_act(player)) return;
    orchard_.offer(player, seat.pick_ticks, slot, events);
    if (player.carried > 0 && level_->baskets.covers(player.position)) bank(slot, seat, events);
    if (player.action != Action::swing) return;
    if (const auto box = swing_box(player, *level_)) {
        swings_.push_back({*box, {EventKind::hit, slot, player.position, player.facing}});
    }
}

void World::bank(Slot slot, Seat& seat, Events& events) {
    PlayerState& player = seat.player;
    events.push_back(event_at(player.position, EventKind::bank, slot, no_slot, player.carried));
    seat.score += player.carried;
    team_scores_[player.team] += player.carried;
    player.carried = 0;
    player.hearts = static_cast<std::uint8_t>(level_->tuning.hearts);
}

void World::step_npcs(Events& events) {
    sightings_.clear();
    for (Slot slot = 0; slot < seats_.size() && match_.phase == Phase::playing; ++slot) {
        const PlayerState& player = seats_[slot].player;
        if (!seats_[slot].is_taken || player.movement == Movement::knocked_out) continue;
        sightings_.push_back({player.position, slot, player.generation, player.has_stick});
    }
    Surroundings around{{*level_, *graph_}, sightings_, events};
    step_in_turn(dogs_, tick_, around, history_.now());
    step_in_turn(keepers_, tick_, around, history_.now());
}

void World::describe(std::span<Entity> by_slot) const {
    std::ranges::copy(history_.frame(0), by_slot.begin());
    orchard_.describe(by_slot.subspan(character_count()));
}

std::uint64_t World::hash() const {
    Hasher hasher;
    hasher.add(tick_, match_.phase, match_.ticks_left, team_scores_[0], team_scores_[1]);
    for (const Seat& seat : seats_) {
        hasher.add(seat.is_taken, seat.player.generation);
        if (!seat.is_taken) continue;
        hasher.add(seat.score, seat.pick_ticks);
        for (const std::int32_t word : to_words(seat.player)) hasher.add(word);
    }
    for (const Dog& dog : dogs_) dog.add_to(hasher);
    for (const Keeper& keeper : keepers_) keeper.add_to(hasher);
    orchard_.add_to(hasher);
    return hasher.value();
}

}  // namespace scrump
