#pragma once

#include "shared/net/datagram.hpp"
#include "shared/replay/chunk.hpp"

namespace scrump::replay {

/// Makes the bytes of a replay, a piece at a time: `begin`, `add` for each chunk in order, then `end`.
/// The file can be played after any piece.
class Encoder {
public:
    static net::Bytes begin(const Header& header);
    /// `chunk` has at least one tick.
    net::Bytes add(const Chunk& chunk);
    net::Bytes end() const;

private:
    Roster roster_;
    int tick_count_ = 0;
};

}  // namespace scrump::replay
