#pragma once

#include <array>
#include <optional>
#include <utility>

#include "shared/game/input.hpp"
#include "shared/net/datagram.hpp"
#include "shared/protocol/tick.hpp"

// The input buffer. The server steps every player exactly once a tick, whatever the network does, so nobody can move
// faster by sending more. Clients stamp each input with the tick that it is for, send it a little early, and repeat it
// in later packets against loss. This keeps the inputs until their ticks come.
//
// If a tick's input is missing, the last buttons are held. If it comes late, its presses still happen, once, on the
// next tick. How early the inputs arrive goes back to the client, whose clock sync keeps them just in time.
namespace scrump::server {

class InputBuffer {
public:
    /// Held buttons are repeated for this long (250 ms) when nothing arrives.
    static constexpr int hold_ticks = 15;
    /// Inputs further than this from the present are ignored.
    static constexpr int reach_ticks = 63;

    struct Timing {
        protocol::Tick tick;
        int earliness = 0;
    };
    struct Arrivals {
        int fresh = 0;
        int late = 0;
    };

    explicit InputBuffer(protocol::Tick next_step) : used_through_(next_step - 1) {}

    /// `held` ends at `newest`. `next_step` is the tick that has yet to be run.
    Arrivals receive(protocol::Tick next_step, protocol::Tick newest, net::ByteView held, std::uint8_t rewind_ticks);
    Input take(protocol::Tick tick);

    std::optional<protocol::Tick> newest() const { return newest_; }
    /// The least early input since the last call, which is what the client sets its clock by.
    std::optional<Timing> take_timing() { return std::exchange(timing_, std::nullopt); }

private:
    struct Entry {
        protocol::Tick tick;
        Buttons held;
        std::uint8_t rewind_ticks = 0;
        bool filled = false;

        bool is_for(protocol::Tick wanted) const { return filled && tick == wanted; }
    };

    Entry& entry(protocol::Tick tick) { return entries_[tick.number % entries_.size()]; }
    void note_timing(protocol::Tick tick, int earliness);

    protocol::Tick used_through_;
    Input last_used_;
    int ticks_without_input_ = hold_ticks;
    std::optional<protocol::Tick> newest_;
    std::optional<Timing> timing_;
    std::array<Entry, 2 * (reach_ticks + 1)> entries_{};
};

}  // namespace scrump::server
