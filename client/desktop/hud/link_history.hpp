#pragma once

#include <cstddef>
#include <deque>
#include <optional>

#include "client/core/client_stats.hpp"

namespace scrump::desktop {

/// The link over one short stretch of time.
struct LinkSample {
    double round_trip_ms = 0;
    double loss_percent = 0;  ///< Of snapshots.
    double corrections_per_s = 0;
    double down_kb_per_s = 0;
    double up_kb_per_s = 0;
};

/// Turns a client's running totals into the last half minute's rates.
class LinkHistory {
public:
    static constexpr std::size_t length = 60;
    static constexpr std::chrono::milliseconds interval{500};

    void record(net::Time now, const client::ClientStats& totals);
    const std::deque<LinkSample>& samples() const { return samples_; }

private:
    std::deque<LinkSample> samples_;
    std::optional<net::Time> last_time_;
    client::ClientStats last_totals_;
};

}  // namespace scrump::desktop
