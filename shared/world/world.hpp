#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>

#include "shared/ai/nav_graph.hpp"
#include "shared/game/match_rules.hpp"
#include "shared/game/player.hpp"

namespace scrump {

/// Goes up whenever the same calls would give a different World, since replays re-run them.
inline constexpr int rules_version = 1;

/// One round on one map: a pure function of its constructor's arguments and the calls made on it.
class World {
public:
    World(std::shared_ptr<const Level> level, std::shared_ptr<const NavGraph> graph, MatchRules rules,
          std::uint64_t seed);

    /// `score` is what a returning player had banked. Their team's score has kept it all along.
    void add_player(Slot slot, std::uint8_t team, int score);
    void remove_player(Slot slot);

    /// Runs one tick and appends what happened to `events`. A player past the end of `by_slot` presses nothing.
    void step(std::span<const Input> by_slot, Events& events);

    const PlayerState& player(Slot slot) const;
    int score(Slot slot) const;
    int team_score(int team) const;
    Phase phase() const;
    int phase_ticks_left() const;
    /// The results are over, and it is time for the next map.
    bool finished() const;

    /// Fixed for a World: a slot for each place in the room, then NPCs, trees, sticks and a pool of fruit.
    std::size_t entity_count() const;
    /// Fills the first `entity_count()` of `by_slot`.
    void describe(std::span<Entity> by_slot) const;
    /// Covers all that the next tick depends on.
    std::uint64_t hash() const;
};

}  // namespace scrump
