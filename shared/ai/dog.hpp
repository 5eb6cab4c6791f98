#pragma once

#include "shared/ai/npc.hpp"
#include "shared/fsm/chart.hpp"

namespace scrump {

/// Smells players through walls, runs them down and bites.
struct Dog : Npc {
    using Npc::Npc;

    void step(Surroundings& around);
    /// Stands still after a bite, so that the victim can run.
    void pause_after_bite(const Level& level);
    Entity describe() const;
    void add_to(Hasher& hasher) const;

    DogState state = DogState::patrol;
    int sniffed_ticks = 0;
};

fsm::Chart dog_chart();

}  // namespace scrump
