#include "client/desktop/hud/link_history.hpp"

#include <algorithm>

namespace scrump::desktop {

void LinkHistory::record(net::Time now, const client::ClientStats& totals) {
    using Stats = client::ClientStats;
    // Totals start again after a reconnect.
    const bool continues = last_time_ && totals.bytes_sent >= last_totals_.bytes_sent;
    if (continues && now - *last_time_ < interval) return;
    if (continues) {
        const double seconds = std::chrono::duration<double>{now - *last_time_}.count();
        const auto rate = [&](std::uint64_t Stats::* total) {
            return static_cast<double>(totals.*total - std::min(last_totals_.*total, totals.*total)) / seconds;
        };
        const double due = rate(&Stats::snapshots) + rate(&Stats::snapshots_lost);
        samples_.push_back({.round_trip_ms = std::chrono::duration<double, std::milli>{totals.round_trip}.count(),
                            .loss_percent = due > 0 ? 100 * rate(&Stats::snapshots_lost) / due : 100,
                            .corrections_per_s = rate(&Stats::corrections),
                            .down_kb_per_s = rate(&Stats::bytes_received) / 1000,
                            .up_kb_per_s = rate(&Stats::bytes_sent) / 1000});
        if (samples_.size() > length) samples_.pop_front();
    }
    last_time_ = now;
    last_totals_ = totals;
}

}  // namespace scrump::desktop
