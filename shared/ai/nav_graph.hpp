#pragma once

#include "shared/game/level.hpp"

namespace scrump {

/// Where a character can stand, and how it can get from place to place. Rooms and threads share it.
class NavGraph {
public:
    explicit NavGraph(const Level& level);
};

}  // namespace scrump
