#pragma once

#include "shared/replay/chunk.hpp"
#include "shared/world/world.hpp"

namespace scrump::replay {

/// Adds the tick that `world` has just run to the end of `chunk`. There is an input for every place in the room.
/// It only copies, and leaves the coding to whoever writes the chunk.
void capture(const World& world, std::span<const Input> inputs, std::span<const Event> events, Chunk& chunk);

}  // namespace scrump::replay
