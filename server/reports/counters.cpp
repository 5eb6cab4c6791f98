#include "server/reports/counters.hpp"

#include <functional>

namespace scrump::server {

Histogram& Histogram::operator+=(const Histogram& other) {
    std::ranges::transform(buckets, other.buckets, buckets.begin(), std::plus{});
    sum += other.sum;
    return *this;
}

Counters& Counters::operator+=(const Counters& other) {
    for (const auto total :
         {&Counters::ticks, &Counters::late_ticks, &Counters::bytes_received, &Counters::bytes_sent,
          &Counters::datagrams_received, &Counters::datagrams_sent, &Counters::refused_sends,
          &Counters::skipped_snapshots, &Counters::inputs, &Counters::late_inputs, &Counters::version_refusals}) {
        this->*total += other.*total;
    }
    std::ranges::transform(drops, other.drops, drops.begin(), std::plus{});
    tick_seconds += other.tick_seconds;
    round_trip_seconds += other.round_trip_seconds;
    return *this;
}

}  // namespace scrump::server
