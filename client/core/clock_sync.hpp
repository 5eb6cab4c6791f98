#pragma once

#include <array>
#include <cstddef>

namespace scrump::client {

/// A clock that runs at an offset from the local one, and steers that offset by what the link needs.
/// Times are in ticks.
///
/// Each snapshot gives a sample: the offset that would just have been enough. The clock aims at the third
/// worst of the last two seconds' samples, plus a margin. Jitter and loss both show in the samples, so
/// both widen the offset, while one hiccup does not. A sample does not depend on the offset in use
/// when it was taken, so the round trip's delay cannot make the steering swing.
class SyncedClock {
public:
    /// Which way is safe: inputs must be early, and the picture late.
    enum class Lean : signed char { behind = -1, ahead = 1 };

    static constexpr double max_rate_change = 0.1;
    /// Steering this far out would take two seconds, so past it the clock jumps.
    static constexpr double jump_ticks = 12;

    SyncedClock(Lean lean, double margin, double offset)
        : lean_(lean), margin_(margin), offset_(offset), target_(offset) {}

    void observe(double just_enough);
    /// Steers up to the local time `local`. Returns whether it jumped.
    bool advance(double local);

    double offset() const { return offset_; }

private:
    Lean lean_;
    double margin_;
    double offset_;
    double target_;
    double steered_to_ = 0;
    std::size_t samples_taken_ = 0;
    std::array<double, 64> samples_{};
};

}  // namespace scrump::client
