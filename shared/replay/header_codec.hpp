#pragma once

#include "schemas/replay_generated.h"
#include "shared/replay/header.hpp"

namespace scrump::replay {

flatbuffers::Offset<wire::ReplayHeader> write_header(flatbuffers::FlatBufferBuilder& builder, const Header& header);

/// Checks all but the arena. Throws std::runtime_error with the cause.
Header read_header(const wire::ReplayHeader& stored);

}  // namespace scrump::replay
