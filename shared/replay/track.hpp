#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "schemas/replay_generated.h"

namespace scrump::replay {

/// One quantity through a chunk: a row of `width` values for each tick.
struct Track {
    std::size_t width = 0;
    std::vector<std::int32_t> values;
};

flatbuffers::Offset<wire::ReplayTrack> write_track(flatbuffers::FlatBufferBuilder& builder, const Track& track);

/// Fills `track`, which has the size that is expected. Throws ReplayError.
void read_track(const wire::ReplayTrack& stored, Track& track);

}  // namespace scrump::replay
