#pragma once

#include <array>
#include <optional>

#include "client/core/timeline.hpp"

// Clock sync. A client runs two clocks against the server's, and needs to know the server's time for neither.
//
//          interpolation time       newest snapshot         server now         input time
//     -------------|----------------------|---------------------|------------------|--------> ticks
//                  |<- room for a late one|<-- half the trip -->|<- half + margin ->|
//
// Inputs are made ahead, so that each reaches the server just before its tick. Everyone else is drawn behind, so that
// the next snapshot has come by the time it is needed. Each snapshot says what offset would just have been enough,
// and each clock drifts toward that. All times here are in ticks.
namespace scrump::client {

/// Runs at an offset from the local clock, and aims that at the third worst of the last two seconds' samples, plus a
/// margin. Jitter and loss both show in the samples, so both widen the offset, while one hiccup does not. A sample does
/// not depend on the offset in use when it was taken, so the round trip's delay cannot make the offset swing.
class SyncedClock {
public:
    /// Which way it is safe to be wrong.
    enum class Lean : signed char { behind = -1, ahead = 1 };

    static constexpr double max_rate_change = 0.1;
    /// Drifting this far would take two seconds, so past it the clock jumps.
    static constexpr double jump_ticks = 12;

    SyncedClock(Lean lean, double margin, double offset)
        : lean_(lean), margin_(margin), offset_(offset), target_(offset) {}

    void observe(double just_enough);
    /// Drifts up to the local time `local`. Returns whether it jumped.
    bool advance(double local);
    double offset() const { return offset_; }

private:
    Lean lean_;
    double margin_;
    double offset_;
    double target_;
    double advanced_to_ = 0;
    std::size_t samples_taken_ = 0;
    std::array<double, 64> samples_{};
};

class ClockSync {
public:
    /// From the handshake: the server's tick as it answered, and the round trip.
    ClockSync(net::Time now, protocol::Tick server_tick, net::Duration round_trip);

    /// A snapshot for `tick` has come. `previous` is the newest before it.
    void note_snapshot(net::Time now, protocol::Tick tick, std::optional<protocol::Tick> previous,
                       net::Duration round_trip);
    /// An input that was made at `offset_then` reached the server with `ticks_to_spare`.
    void note_input_timing(double offset_then, int ticks_to_spare);
    /// Returns whether the input clock jumped.
    bool advance(net::Time now);

    const Timeline& timeline() const { return timeline_; }
    double input_offset() const { return input_clock_.offset(); }
    double input_time(net::Time now) const { return timeline_.at(now) + input_clock_.offset(); }
    double interpolation_time(net::Time now) const { return timeline_.at(now) + interpolation_clock_.offset(); }
    /// When the input for `tick` is to be made.
    net::Time due_time(protocol::Tick tick) const { return timeline_.time_at(timeline_.at(tick) - input_offset()); }

private:
    Timeline timeline_;
    SyncedClock input_clock_;
    SyncedClock interpolation_clock_;
};

}  // namespace scrump::client
