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

/// The phases take known times, so a client can be told at the start when play will begin and end.
RoundState first_round_state(const MatchRules& rules, const Tuning& tuning) {
    RoundState round{.play_begins = 1, .has_teams = has_teams(rules.mode)};
    Match match = start_match(rules, tuning);
    for (; match.phase < Phase::playing; ++round.play_begins) step_match(match, rules, tuning);
    const int length = match.phase == Phase::playing ? std::max(match.ticks_left, 1) : 0;
    round.play_ends = round.play_begins + length;
    return round;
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
      round_(first_round_state(rules_, level_->tuning)),
      players_(rules_.max_players),
      npcs_(spawn_npcs(*level_, players_.size())),
      pickups_(*level_, rules_.max_players, character_count(), seed),
      history_(entity_count(), players_.size()),
      last_attackers_(character_count(), no_slot) {
    sightings_.reserve(players_.size());
    strikes_.reserve(entity_count());
    unaware_events_.reserve(entity_count());
    if (match_.phase == Phase::playing) pickups_.ripen();
    record_frame();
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
    pickups_.disown(slot);
    // Whoever comes next must not look like the same player.
    const auto generation = static_cast<std::uint8_t>(record.player.generation + 1);
    record = {};
    record.player.generation = generation;
    history_.newest()[slot] = {};
}

void World::replace_player(Slot slot, const PlayerState& player) {
    players_.at(slot).player = player;
    history_.newest()[slot] = scrump::describe(player);
}

void World::step(std::span<const Input> by_slot, Events& events) {
    ++round_.tick;
    const bool playing = match_.phase == Phase::playing;
    pickups_.step(playing);
    strikes_.clear();
    step_players(by_slot, events);
    step_npcs(events);
    judge_throws();

    // All were gathered before any lands, so two players who swing together hit each other.
    const Combat combat{*level_, round_.tick, players_, npcs_, last_attackers_, pickups_, events};
    for (const Strike& strike : strikes_) land_strike(combat, strike);

    step_match(match_, rules_, level_->tuning);
    if (!playing && match_.phase == Phase::playing) pickups_.ripen();
    history_.advance();
    record_frame();
}

void World::step_players(std::span<const Input> by_slot, Events& events) {
    take_turns(players_.size(), round_.tick, [&](std::size_t slot) {
        if (!players_[slot].is_present) return;
        const Input input = slot < by_slot.size() ? by_slot[slot] : Input{};
        step_one_player(static_cast<Slot>(slot), input, events);
    });
}

StepContext World::context_for(Slot slot, SightRange range) {
    return {*level_, round_, slot, history_.rewind(players_[slot].input.rewind, slot, range)};
}

void World::step_one_player(Slot slot, Input input, Events& events) {
    PlayerRecord& record = players_[slot];
    input.rewind = input.rewind.within(max_rewind_ticks);
    record.input = input;

    StepContext context = context_for(slot, SightRange::of_player(record.player, input, *level_));
    context.stock = &pickups_;
    step_player(record.player, input, context, events, result_);
    carry_out(slot, result_);
    if (record.unaware) step_unaware_player(slot);
}

void World::carry_out(Slot slot, const StepResult& result) {
    PlayerRecord& record = players_[slot];
    for (const Fruit& fruit : result.released) pickups_.add(fruit);
    strikes_.insert(strikes_.end(), result.strikes.begin(), result.strikes.end());
    record.score += result.banked;
    team_scores_[record.player.team] += result.banked;
    if (result.was_contested) record.contested_at = round_.tick;
    if (result.hurt_by == no_slot) return;
    pickups_.scatter(result.scattered_from, result.scattered);
    std::ranges::find(npcs_, result.hurt_by, &Npc::slot)->land_attack(*level_);
    last_attackers_[slot] = result.hurt_by;
}

/// Only their strikes count. All else that they seem to do is undone when the news arrives.
void World::step_unaware_player(Slot slot) {
    PlayerRecord& record = players_[slot];
    const auto ticks_until_it_shows =
        static_cast<std::int32_t>(record.struck_at - round_.seen_tick(record.input.rewind));
    if (!record.input.in_control || ticks_until_it_shows <= 0 || can_act(record.player)) return record.unaware.reset();

    const StepContext context = context_for(slot, SightRange::of_player(*record.unaware, record.input, *level_));
    unaware_events_.clear();
    step_player(*record.unaware, record.input, context, unaware_events_, result_);
    strikes_.insert(strikes_.end(), result_.strikes.begin(), result_.strikes.end());
}

void World::judge_throws() {
    for (Fruit& cashew : pickups_.fruit()) {
        if (cashew.kind != EntityKind::thrown_fruit) continue;
        const Slot slot = cashew.origin.slot();
        PlayerRecord& thrower = players_[slot];
        const StepContext context = context_for(slot, SightRange::of_throw(cashew.position));
        const std::optional<Strike> strike = strike_of_throw(cashew, thrower.player, thrower.input.rewind, context);
        if (!strike) continue;
        strikes_.push_back(*strike);
        thrower.player.claims.add(strike->victim.slot, round_.tick, Claims::all);
        cashew.kind = EntityKind::none;
    }
}

void World::step_npcs(Events& events) {
    sightings_.clear();
    for (Slot slot = 0; slot < players_.size() && match_.phase == Phase::playing; ++slot) {
        const PlayerState& player = players_[slot].player;
        if (!players_[slot].is_present || player.movement == Movement::knocked_out) continue;
        sightings_.push_back({player.position, slot, player.generation, player.has_stick});
    }
    Surroundings around{{*level_, *graph_}, sightings_, events};
    for (const NpcClass& npc_class : npc_classes) {
        const auto alike = std::ranges::equal_range(npcs_, npc_class.kind, {}, &Npc::kind);
        around.terrain.search_nodes_left = max_search_nodes;  // Each kind has its own budget.
        take_turns(alike.size(), round_.tick,
                   [&](std::size_t index) { alike[static_cast<std::ptrdiff_t>(index)].step(around); });
    }
}

void World::record_frame() {
    const std::span<Entity> frame = history_.newest();
    for (std::size_t slot = 0; slot < players_.size(); ++slot) {
        frame[slot] = players_[slot].is_present ? scrump::describe(players_[slot].player) : Entity{};
    }
    for (const Npc& npc : npcs_) frame[npc.slot] = npc.describe();
    pickups_.describe(frame.subspan(character_count()));
}

void World::describe(std::span<Entity> by_slot) const { std::ranges::copy(history_.newest(), by_slot.begin()); }

std::uint64_t World::hash() const {
    Hasher hasher;
    hasher.add(round_.tick, match_.phase, match_.ticks_left, team_scores_[0], team_scores_[1]);
    for (const PlayerRecord& record : players_) {
        hasher.add(record.is_present, record.player.generation);
        if (!record.is_present) continue;
        hasher.add(record.score, record.unaware.has_value());
        for (const std::int32_t word : to_words(record.player)) hasher.add(word);
    }
    for (const Npc& npc : npcs_) npc.add_to(hasher);
    pickups_.add_to(hasher);
    return hasher.value();
}

}  // namespace scrump
