#pragma once

#include "server/reports/counters.hpp"
#include "server/rooms/worker.hpp"
#include "shared/net/time.hpp"

namespace scrump::server {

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
