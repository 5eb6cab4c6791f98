#pragma once

#include <cstdint>

#include "client/core/correction.hpp"
#include "shared/game/event.hpp"
#include "shared/net/time.hpp"
#include "shared/protocol/tick.hpp"

namespace scrump::client {

/// Totals since the client was made, then the link as it is now. Bytes are UDP payload.
struct ClientStats {
    std::uint64_t bytes_sent = 0;
    std::uint64_t bytes_received = 0;
    std::uint64_t inputs = 0;  ///< Made from the buttons, one a tick unless the client is held up.
    std::uint64_t snapshots = 0;
    std::uint64_t snapshots_lost = 0;
    std::uint64_t undecodable_snapshots = 0;  ///< Malformed, or coded against a baseline that is gone.
    std::uint64_t characters_seen = 0;        ///< Players and NPCs in view, summed over the snapshots.
    std::uint64_t corrections = 0;            ///< Snapshots whose own-player state differed from the prediction.
    std::uint64_t clock_jumps = 0;
    std::uint64_t round_trips = 0;  ///< Snapshots that showed a new input arriving, and so a path that works both ways.

    protocol::Tick world_tick;  ///< Of the newest snapshot that had a world in it.
    net::Duration round_trip{};
    net::Duration input_delay{};          ///< From the newest snapshot's tick to the tick being predicted.
    net::Duration interpolation_delay{};  ///< From the tick being drawn to the newest snapshot's.
    /// The link is slower than the server makes up for, so hits are judged by a later moment than the screen shows.
    bool rewind_is_limited = false;
};

/// Single measurements, for graphs and percentiles.
class ClientObserver {
public:
    virtual ~ClientObserver() = default;
    /// For each input: from when it was due to the first snapshot that covers its tick.
    virtual void input_covered(net::Duration /*wait*/) {}
    virtual void corrected(Correction /*correction*/) {}
    /// For each event that is shown before the server has confirmed it, with the round's tick.
    virtual void predicted(const Event& /*event*/, std::uint32_t /*tick*/) {}
    /// For each tick: how long after it was due `update` came round to it.
    virtual void ticked(net::Duration /*lateness*/) {}
};

}  // namespace scrump::client
