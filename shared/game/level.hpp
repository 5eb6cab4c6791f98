#pragma once

#include "shared/game/tuning.hpp"
#include "shared/map/arena.hpp"
#include "shared/physics/area_index.hpp"

namespace scrump {

/// A map and a tuning, with what can be worked out from them once. Rooms and threads share it.
struct Level {
    Level(Arena arena, Tuning tuning);

    Arena arena;
    Tuning tuning;
};

}  // namespace scrump
