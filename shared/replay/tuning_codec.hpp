#pragma once

#include "schemas/replay_generated.h"
#include "shared/game/tuning.hpp"

namespace scrump::replay {

using StoredTuning = flatbuffers::Vector<flatbuffers::Offset<wire::ReplaySetting>>;

flatbuffers::Offset<StoredTuning> write_tuning(flatbuffers::FlatBufferBuilder& builder, const Tuning& tuning);

/// A setting that the file lacks keeps its default, and one that the game lacks is skipped.
/// Throws std::runtime_error if a value is out of range.
Tuning read_tuning(const wire::ReplayHeader& stored);

}  // namespace scrump::replay
