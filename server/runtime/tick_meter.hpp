#pragma once

#include "server/reports/counters.hpp"
#include "shared/net/time.hpp"

namespace scrump::server {

/// Ticks from `first` up to but not including `end`, counted from the setup's epoch.
struct TickSpan {
    std::int64_t first = 0;
    std::int64_t end = 0;

    bool is_empty() const { return end <= first; }
};

/// Counts one thread's ticks, however many shifts it runs them in. A tick takes as long as all of its
/// shifts together, and is late if any of them is.
class TickMeter {
public:
    /// A shift has run or skipped `passed`. All but the last were overdue; `overran` says if that is too.
    void note_shift(TickSpan passed, bool overran, net::Duration took, Counters& counters);

private:
    std::int64_t counted_end_ = 0;
    std::int64_t late_end_ = 0;
    net::Duration newest_took_{};
};

}  // namespace scrump::server
