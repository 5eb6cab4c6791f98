#include "shared/world/world.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>
#include <utility>

#include "shared/world/combat.hpp"

namespace scrump {
namespace {

MatchRules checked(const MatchRules& rules) {
    if (rules.max_players < 1 || rules.max_players > max_room_players) {
        throw std::invalid_argument("a room holds 1 to " + std::to_string(max_room_players) + " players, not " +
                                    std::to_string(rules.max_players));
    }
    return rules;
}

/// Kind by kind, which is the order in which they are stepped, judged and hashed. Slots follow the map's order.
std::vector<Npc> spawn_npcs(const Level& level, std::size_t first_slot) {
    std::vector<Npc> npcs;
    npcs.reserve(level.arena.npcs.size());
    for (const NpcRoute& route : level.arena.npcs) {
        const auto slot = static_cast<Slot>(first_slot + npcs.size());
        npcs.emplace_back(route, slot, level);
    }
    std::ranges::sort(npcs, {}, [](const Npc& npc) { return std::pair(npc.kind, npc.slot); });
    return npcs;
}

/// Calls `step` with each index below `count`. It starts from a different one each tick, so that none wins every tie
/// or waits for ever for its share of path finding.
template <class Step>
void take_turns(std::size_t count, std::size_t tick, Step step) {
    if (count == 0) return;
    std::size_t index = tick % count;
    for (std::size_t turn = 0; turn < count; ++turn) {
        step(index);
        ++index;
        if (index == count) index = 0;
    }
}

}  // namespace

World::World(std::shared_ptr<const Level> level, std::shared_ptr<const NavGraph> graph, MatchRules rules,
             std::uint64_t seed)
    : level_(std::move(level)),
      graph_(std::move(graph)),
      rules_(checked(rules)),
      match_(start_match(rules_, level_->tuning)),
      players_(rules_.max_players),
      npcs_(spawn_npcs(*level_, players_.size())),
      pickups_(*level_, rules_.max_players, seed),
      history_(character_count()) {
    for (const Npc& npc : npcs_) history_.now()[npc.slot] = npc.describe();
    sightings_.reserve(players_.size());
    swings_.reserve(players_.size());
    if (match_.phase == Phase::playing) pickups_.ripen();
}

void World::add_player(Slot slot, std::uint8_t team, int score) {
    const std::uint8_t generation = players_.at(slot).player.generation;
    PlayerState player = player_at(spawn_point(*level_, slot, generation), *level_);
    player.generation = generation;
    player.team = has_teams(rules_.mode) && team != 0 ? 1 : 0;
    players_[slot] = {.score = score, .is_present = true};
    replace_player(slot, player);
}

void World::remove_player(Slot slot) {
    PlayerRecord& record = players_.at(slot);
    if (!record.is_present) return;
    pickups_.scatter(record.player.position, record.player.carried);
    // Whoever comes next must not look like the same player.
    const auto generation = static_cast<std::uint8_t>(record.player.generation + 1);
    record = {};
    record.player.generation = generation;
    history_.now()[slot] = {};
}

void World::replace_player(Slot slot, const PlayerState& player) {
    players_.at(slot).player = player;
    history_.now()[slot] = scrump::describe(player);
}

void World::step(std::span<const Input> by_slot, Events& events) {
    ++tick_;
    const bool playing = match_.phase == Phase::playing;
    pickups_.step(playing);

    history_.advance();
    step_players(by_slot, events);
    step_npcs(events);
    if (playing) judge_hits({*level_, rules_, players_, npcs_, pickups_, history_, events}, swings_, sightings_);

    step_match(match_, rules_, level_->tuning);
    if (!playing && match_.phase == Phase::playing) pickups_.ripen();
}

void World::step_players(std::span<const Input> by_slot, Events& events) {
    const std::span<Entity> frame = history_.now();
    std::fill_n(frame.begin(), players_.size(), Entity{});
    swings_.clear();
    take_turns(players_.size(), tick_, [&](std::size_t slot) {
        if (!players_[slot].is_present) return;
        const Input input = slot < by_slot.size() ? by_slot[slot] : Input{};
        step_one_player(static_cast<Slot>(slot), input, events);
        frame[slot] = scrump::describe(players_[slot].player);
    });
}

void World::step_one_player(Slot slot, Input input, Events& events) {
    PlayerRecord& record = players_[slot];
    PlayerState& player = record.player;
    record.rewind_ticks = std::min<std::uint8_t>(input.rewind_ticks, max_rewind_ticks);
    count_down(record.pick_ticks);

    const Vec2 before = player.position;
    const std::size_t first_event = events.size();
    step_player(player, input, *level_, slot, events);
    for (const Event& event : std::span(events).subspan(first_event)) {
        if (event.kind == EventKind::dash && event.amount > 0) pickups_.add(dropped_fruit(before, *level_));
        if (event.kind == EventKind::throw_fruit) pickups_.add(thrown_fruit(player, input.held, slot, *level_));
    }

    if (match_.phase != Phase::playing || !can_act(player)) return;
    pickups_.collect(player, record.pick_ticks, slot, events);
    if (player.carried > 0 && level_->baskets.covers(player.position)) bank(slot, record, events);
    if (player.action != Action::swing) return;
    if (const auto box = swing_box(player, *level_)) {
        swings_.push_back({*box, {EventKind::hit, slot, player.position, player.facing}});
    }
}

void World::bank(Slot slot, PlayerRecord& record, Events& events) {
    PlayerState& player = record.player;
    events.push_back(event_at(player.position, EventKind::bank, slot, no_slot, player.carried));
    record.score += player.carried;
    team_scores_[player.team] += player.carried;
    player.carried = 0;
    player.hearts = static_cast<std::uint8_t>(level_->tuning.hearts);
}

void World::step_npcs(Events& events) {
    sightings_.clear();
    for (Slot slot = 0; slot < players_.size() && match_.phase == Phase::playing; ++slot) {
        const PlayerState& player = players_[slot].player;
        if (!players_[slot].is_present || player.movement == Movement::knocked_out) continue;
        sightings_.push_back({player.position, slot, player.generation, player.has_stick});
    }
    Surroundings around{{*level_, *graph_}, sightings_, events};
    const std::span<Entity> frame = history_.now();
    for (const NpcClass& npc_class : npc_classes) {
        const auto alike = std::ranges::equal_range(npcs_, npc_class.kind, {}, &Npc::kind);
        around.terrain.search_nodes_left = max_search_nodes;  // Each kind has its own budget.
        take_turns(alike.size(), tick_, [&](std::size_t index) {
            Npc& npc = alike[static_cast<std::ptrdiff_t>(index)];
            npc.step(around);
            frame[npc.slot] = npc.describe();
        });
    }
}

void World::describe(std::span<Entity> by_slot) const {
    std::ranges::copy(history_.now(), by_slot.begin());
    pickups_.describe(by_slot.subspan(character_count()));
}

std::uint64_t World::hash() const {
    Hasher hasher;
    hasher.add(tick_, match_.phase, match_.ticks_left, team_scores_[0], team_scores_[1]);
    for (const PlayerRecord& record : players_) {
        hasher.add(record.is_present, record.player.generation);
        if (!record.is_present) continue;
        hasher.add(record.score, record.pick_ticks);
        for (const std::int32_t word : to_words(record.player)) hasher.add(word);
    }
    for (const Npc& npc : npcs_) npc.add_to(hasher);
    pickups_.add_to(hasher);
    return hasher.value();
}

}  // namespace scrump
