#include "server/runtime/tick_meter.hpp"

#include <algorithm>
#include <utility>

namespace scrump::server {
namespace {

/// How many of `span` lie past `seen_end`, which then moves past them.
std::uint64_t count_unseen(TickSpan span, std::int64_t& seen_end) {
    span.first = std::max(span.first, seen_end);
    if (span.is_empty()) return 0;
    seen_end = span.end;
    return span.end - span.first;
}

}  // namespace

void TickMeter::note_shift(TickSpan passed, bool overran, net::Duration took, Counters& counters) {
    const std::uint64_t begun = count_unseen(passed, counted_end_);
    counters.ticks += begun;
    counters.late_ticks += count_unseen({passed.first, overran ? passed.end : passed.end - 1}, late_end_);

    // A tick's length is known only once the next has begun.
    if (begun > 0 && newest_took_ > net::Duration{}) {
        const std::chrono::duration<double> whole = std::exchange(newest_took_, {});
        counters.tick_seconds.observe(tick_bounds_seconds, whole.count());
    }
    newest_took_ += took;
}

}  // namespace scrump::server
