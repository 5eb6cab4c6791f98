#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "shared/ai/dog.hpp"
#include "shared/ai/keeper.hpp"
#include "shared/ai/nav_graph.hpp"
#include "shared/game/match.hpp"
#include "shared/game/player.hpp"
#include "shared/world/history.hpp"
#include "shared/world/orchard.hpp"

namespace scrump {

/// Goes up whenever the same calls would give a different World, since replays re-run them.
inline constexpr int rules_version = 2;

/// One round on one map: a pure function of its constructor's arguments and the calls made on it.
class World {
public:
    World(std::shared_ptr<const Level> level, std::shared_ptr<const NavGraph> graph, MatchRules rules,
          std::uint64_t seed);

    /// `score` is what a returning player had banked. Their team's score has kept it all along.
    void add_player(Slot slot, std::uint8_t team, int score);
    void remove_player(Slot slot);
    /// For scripts and tests, which stage a scene.
    void replace_player(Slot slot, const PlayerState& player);

    /// Runs one tick and appends what happened to `events`. A player past the end of `by_slot` presses nothing.
    void step(std::span<const Input> by_slot, Events& events);

    const PlayerState& player(Slot slot) const { return seats_[slot].player; }
    int score(Slot slot) const { return seats_[slot].score; }
    std::span<const Dog> dogs() const { return dogs_; }
    std::span<const Keeper> keepers() const { return keepers_; }
    int team_score(int team) const { return team_scores_.at(team); }
    Phase phase() const { return match_.phase; }
    int phase_ticks_left() const { return match_.ticks_left; }
    /// The results are over, and it is time for the next map.
    bool finished() const { return match_.finished(); }

    /// Fixed for a World: a slot for each place in the room, then NPCs, trees, sticks and a pool of fruit.
    std::size_t entity_count() const { return character_count() + orchard_.entity_count(); }
    /// Fills the first `entity_count()` of `by_slot`.
    void describe(std::span<Entity> by_slot) const;
    /// Covers every character, cashew, timer and score.
    std::uint64_t hash() const;

private:
    struct Seat {
        PlayerState player;
        int score = 0;
        Timer pick_ticks = 0;
        std::uint8_t rewind_ticks = 0;
        bool is_taken = false;
    };
    struct Swing {
        Rect box;
        Blow blow;
    };

    std::size_t character_count() const { return seats_.size() + level_->arena.npcs.size(); }
    /// Starts from a different seat each tick, so that no slot wins every tie.
    template <class Visit>
    void for_each_player(Visit visit) {
        const std::size_t first = tick_ % seats_.size();
        for (std::size_t turn = 0; turn < seats_.size(); ++turn) {
            const std::size_t slot = first + turn - (first + turn < seats_.size() ? 0 : seats_.size());
            if (seats_[slot].is_taken) visit(static_cast<Slot>(slot), seats_[slot]);
        }
    }

    void step_seat(Slot slot, Seat& seat, Input input, Events& events);
    void bank(Slot slot, Seat& seat, Events& events);
    void step_npcs(Events& events);

    // These are in combat.cpp.
    void judge_hits(Events& events);
    void judge_swing(const Swing& swing, Events& events);
    void judge_throw(Fruit& fruit, Events& events);
    /// Returns whether the NPC hurt someone.
    bool judge_threat(const Npc& npc, EventKind kind, Events& events);
    bool are_rivals(Slot attacker, Slot victim) const;
    /// Returns whether the blow landed.
    bool strike(Slot victim, const Blow& blow, Events& events);
    bool strike_npc(Slot victim, const Blow& blow, Events& events);

    std::shared_ptr<const Level> level_;
    std::shared_ptr<const NavGraph> graph_;
    MatchRules rules_;
    Match match_;
    std::uint32_t tick_ = 0;
    std::array<int, 2> team_scores_{};
    std::vector<Seat> seats_;
    std::vector<Dog> dogs_;
    std::vector<Keeper> keepers_;
    Orchard orchard_;
    History history_;
    // Refilled each tick, and kept only so that a tick allocates nothing.
    std::vector<Sighting> sightings_;
    std::vector<Swing> swings_;
};

}  // namespace scrump
