#pragma once

#include <span>

#include "shared/ai/npc.hpp"
#include "shared/game/match_rules.hpp"
#include "shared/world/lag_compensation.hpp"
#include "shared/world/pickups.hpp"

namespace scrump {

/// The parts of a world that hits read and change.
struct Combat {
    const Level& level;
    const MatchRules& rules;
    std::span<PlayerRecord> players;  ///< By slot.
    std::span<Npc> npcs;
    Pickups& pickups;
    RewindHistory& history;
    Events& events;
};

/// Lands one tick's swings, then its throws, then the NPCs' attacks on `targets`.
void judge_hits(const Combat& combat, std::span<const Swing> swings, std::span<const Sighting> targets);

}  // namespace scrump
