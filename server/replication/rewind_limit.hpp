#pragma once

#include <algorithm>

#include "shared/game/input.hpp"
#include "shared/protocol/tick.hpp"

namespace scrump::server {

/// How far back a client may say that it saw: its round trip and a little more, so that a fast link cannot pose as a
/// slow one. It rises at once and falls slowly, so that the client, which is told it, can keep within it.
class RewindLimit {
public:
    /// For its inputs' margin, and its delay for interpolation.
    static constexpr int allowance_ticks = 8;

    /// An input that acknowledges the snapshot `acked` has come. Only the server's own ticks count here: the client
    /// picks its inputs' stamps, so they prove nothing.
    void note_ack(protocol::Tick now, protocol::Tick acked) {
        const int round_trip = std::clamp(now - acked, 0, max_rewind_ticks);
        const bool is_time_to_fall = now - changed_at_ >= ticks_between_falls;
        if (round_trip < round_trip_ && !is_time_to_fall) return;
        round_trip_ = std::max(round_trip, round_trip_ - 1);
        changed_at_ = now;
    }
    int ticks() const { return std::min(round_trip_ + allowance_ticks, max_rewind_ticks); }

private:
    static constexpr int ticks_between_falls = ticks_per_second / 2;

    int round_trip_ = 0;
    protocol::Tick changed_at_;
};

}  // namespace scrump::server
