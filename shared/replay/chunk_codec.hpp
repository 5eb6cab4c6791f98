#pragma once

#include "schemas/replay_generated.h"
#include "shared/replay/chunk.hpp"

namespace scrump::replay {

/// `chunk` has at least one tick, and `roster` is who was there before it.
flatbuffers::Offset<wire::ReplayChunk> write_chunk(flatbuffers::FlatBufferBuilder& builder, const Chunk& chunk,
                                                   const Roster& roster);

/// Accepts only what a server could have sent its clients, so the result is safe to draw. Throws ReplayError.
Chunk read_chunk(const wire::ReplayChunk& stored, const Header& header);

}  // namespace scrump::replay
