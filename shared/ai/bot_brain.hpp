#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "shared/ai/nav_graph.hpp"
#include "shared/game/match_rules.hpp"
#include "shared/game/player.hpp"

namespace scrump {

/// Plays to win, with the buttons and the knowledge that a person would have.
class BotBrain {
public:
    BotBrain(std::shared_ptr<const Level> level, std::shared_ptr<const NavGraph> graph, Mode mode, std::uint64_t seed);

    /// Call once a tick. `by_slot` may leave out whatever the bot cannot see.
    Buttons decide(Slot self, const PlayerState& own, std::span<const Entity> by_slot);
};

}  // namespace scrump
