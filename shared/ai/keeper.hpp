#pragma once

#include "shared/ai/npc.hpp"
#include "shared/fsm/chart.hpp"

namespace scrump {

/// Must see a player to give chase, warns before each blow, and can be driven off.
struct Keeper : Npc {
    Keeper(const NpcRoute& patrol_route, Slot own_slot, const Level& level);

    void step(Surroundings& around);
    /// Loses a heart, flinches, and turns to look for whoever did it.
    void take_hit(const Blow& blow, const Level& level);
    Entity describe() const;
    void add_to(Hasher& hasher) const;

    KeeperState state = KeeperState::patrol;
    std::uint8_t hearts = 0;
    bool is_striking = false;
    Timer attack_ticks = 0;  ///< Runs through the wind-up, the blow and the recovery.
    int healing_ticks = 0;
    int hideout = -1;  ///< The one it is making for, in the arena's list.
};

fsm::Chart keeper_chart();

}  // namespace scrump
