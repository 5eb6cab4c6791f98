#pragma once

#include <span>

#include "shared/ai/npc.hpp"
#include "shared/game/step.hpp"
#include "shared/world/pickups.hpp"
#include "shared/world/player_record.hpp"

namespace scrump {

/// The parts of a world that hits read and change.
struct Combat {
    const Level& level;
    std::uint32_t tick;
    std::span<PlayerRecord> players;  ///< By slot.
    std::span<Npc> npcs;
    std::span<Slot> last_attackers;  ///< By the slot of a character.
    Pickups& pickups;
    Events& events;
};

/// Lands a blow that its attacker saw connect, unless its victim is past hurting by now.
void land_strike(const Combat& combat, const Strike& strike);

}  // namespace scrump
