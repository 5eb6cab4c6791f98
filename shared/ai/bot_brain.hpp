#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "shared/ai/bot_errands.hpp"
#include "shared/ai/nav_graph.hpp"
#include "shared/game/match_rules.hpp"
#include "shared/game/player.hpp"
#include "shared/math/random.hpp"

namespace scrump {

/// Plays to win, with the buttons and the knowledge that a person would have. The seed gives each bot its own
/// greed and reflexes.
class BotBrain {
public:
    BotBrain(std::shared_ptr<const Level> level, std::shared_ptr<const NavGraph> graph, Mode mode, std::uint64_t seed);

    /// Call once a tick. `by_slot` may leave out whatever the bot cannot see.
    Buttons decide(Slot self, const PlayerState& own, std::span<const Entity> by_slot);

private:
    void review_errand(const BotView& view, bool load_changed);
    Buttons run_errand(const BotView& view);
    bool should_dash(const BotView& view, Vec2 direction) const;
    /// How far the path goes on in this direction.
    Fixed run_ahead(const PlayerState& own, Vec2 direction) const;
    /// Swings, throws and jumps in answer to whoever is close.
    Buttons react(const BotView& view, Buttons buttons);
    bool is_worth_a_swing(const BotView& view, std::size_t slot) const;
    bool is_worth_a_throw(const BotView& view, std::size_t slot) const;
    bool should_jump_over(const BotView& view, const Entity& entity) const;

    std::shared_ptr<const Level> level_;
    std::shared_ptr<const NavGraph> graph_;
    Mode mode_;
    Random random_;
    int reaction_ticks_;  ///< On average, from a chance to the swing that takes it.
    ErrandChooser chooser_;
    Navigator navigator_{Traveller::player};
    Errand errand_;
    int tick_ = 0;
    int waiting_ticks_ = 0;  ///< At the errand's place, with nothing to show for it.
    std::uint8_t carried_ = 0;
    std::uint8_t generation_ = 0;
    Timer review_ticks_ = 0;
    Timer jump_ticks_ = 0;
    Timer aim_ticks_ = 0;
    Facing aim_ = Facing::right;
    Buttons held_;
};

}  // namespace scrump
