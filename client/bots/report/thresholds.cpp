#include "client/bots/report/thresholds.hpp"

#include <algorithm>
#include <stdexcept>

namespace scrump::bots {
namespace {

constexpr std::array all_gauges{
    Gauge{"--min-snapshot-rate", "the slowest bot's snapshot rate", "a second",
          [](const Results& run) { return run.slowest_snapshot_rate; }},
    Gauge{"--max-snapshot-gap", "the longest wait for a snapshot", "ms",
          [](const Results& run) { return run.measured.totals.longest_gap_ms; }},
    Gauge{"--max-ack-p99", "the p99 of input to snapshot", "ms",
          [](const Results& run) { return run.measured.input_ack_ms.percentile(99); }},
    Gauge{"--max-corrections", "the share of snapshots that bring a correction", "percent",
          [](const Results& run) { return 100 * run.measured.totals.per_snapshot(run.measured.totals.corrections); }},
    Gauge{"--max-down", "the download for each bot", "B/s",
          [](const Results& run) { return run.measured.totals.per_bot_second(run.measured.totals.down_bytes); }},
    Gauge{"--max-up", "the upload for each bot", "B/s",
          [](const Results& run) { return run.measured.totals.per_bot_second(run.measured.totals.up_bytes); }},
    Gauge{"--max-join-seconds", "the time until all had joined", "s",
          [](const Results& run) { return run.join_seconds; }},
    Gauge{"--max-late-p99", "the p99 of the bots' own lateness", "ms",
          [](const Results& run) { return run.measured.generator_late_ms.percentile(99); }},
};

}  // namespace

std::span<const Gauge> gauges() { return all_gauges; }

Threshold Threshold::of(std::string_view flag, double limit) {
    const auto* const gauge = std::ranges::find(all_gauges, flag, &Gauge::flag);
    if (gauge == all_gauges.end()) throw std::invalid_argument("there is no threshold " + std::string{flag});
    return {gauge, limit};
}

Check check(const Threshold& threshold, const Results& results) {
    const double value = threshold.gauge->read(results);
    const bool within = threshold.gauge->is_floor() ? value >= threshold.limit : value <= threshold.limit;
    return {threshold, value, within && results.measured.totals.bot_seconds > 0};
}

std::vector<Threshold> playable_thresholds(const Plan& plan) {
    return {Threshold::of("--min-snapshot-rate", 28 * (1 - 2 * std::min(plan.loss_percent, 50.0) / 100)),
            Threshold::of("--max-ack-p99", 150 + plan.latency_ms + 4 * plan.jitter_ms + 10 * plan.loss_percent)};
}

}  // namespace scrump::bots
