#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "shared/ai/navigator.hpp"
#include "shared/game/match_rules.hpp"
#include "shared/game/player.hpp"

namespace scrump {

/// What a bot knows in one tick.
struct BotView {
    const Level& level;
    const NavGraph& graph;
    Mode mode;
    Slot self;
    const PlayerState& own;
    std::span<const Entity> by_slot;
    int tick;

    bool is_rival(std::size_t slot) const;
    /// A rival that this bot could hurt now.
    bool is_prey(std::size_t slot) const;
};

/// Somewhere for a bot to go, and why.
struct Errand {
    enum class Kind : std::uint8_t { none, pick, bank, fetch, gather, rob };

    Kind kind = Kind::none;
    std::size_t index = 0;  ///< Into the arena's trees or baskets, or else an entity's slot.
    Vec2 place;

    bool follows_entity() const { return kind == Kind::fetch || kind == Kind::gather || kind == Kind::rob; }
    bool same_as(const Errand& other) const { return kind == other.kind && index == other.index; }
};

/// A bot's strategy: which errand gives the most fruit for the time that it takes.
class ErrandChooser {
public:
    /// `greed` is how many cashews the bot likes to have before it banks.
    ErrandChooser(const Level& level, int greed);

    Errand choose(const BotView& view, const Errand& present);
    /// Losing a load makes a bot bank sooner, and banking one gives it back its nerve.
    void learn_from_load(bool was_banked);
    /// Leaves an errand that came to nothing alone for a while.
    void shun(const Errand& errand, int until_tick);

private:
    struct BestErrand;
    struct TreeMemory {
        int seen_tick = 0;
        int fruit = 0;
    };
    struct Shunned {
        Errand errand;
        int until_tick = 0;
    };

    void remember_trees(const BotView& view);
    int expected_fruit(const BotView& view, std::size_t tree, int cost) const;
    void weigh_fruit(BestErrand& choice, const BotView& view) const;

    int most_greed_;
    int greed_ = most_greed_;
    std::vector<TreeMemory> trees_;
    std::array<Shunned, 6> shunned_{};
};

}  // namespace scrump
