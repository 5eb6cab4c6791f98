#include "client/core/clock_sync.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace scrump::client {
namespace {

/// The server counts in whole ticks, so this leaves an input between one and two to spare.
constexpr double input_margin_ticks = 1;
constexpr double interpolation_margin_ticks = 0.25;
/// Until there are samples: the handshake's tick had begun, and a little more for a link not yet known.
constexpr double first_input_lead_ticks = 4;
constexpr double first_interpolation_lag_ticks = 3;
/// The last of an error is closed over about this long, so that the speed changes gently.
constexpr double settle_ticks = 10;
/// With few samples there is no telling a hiccup from the rule, so one is set aside for each this many.
constexpr std::size_t samples_per_hiccup = 6;
constexpr std::size_t max_hiccups = 2;

}  // namespace

void SyncedClock::observe(double just_enough) {
    // Turned so that a greater sample is always a worse one.
    const double sign = static_cast<int>(lean_);
    samples_[samples_taken_ % samples_.size()] = sign * just_enough;
    ++samples_taken_;

    const auto samples = std::span{samples_}.first(std::min(samples_taken_, samples_.size()));
    const std::size_t hiccups = std::min(samples.size() / samples_per_hiccup, max_hiccups);
    std::array<double, max_hiccups + 1> worst_first{};
    std::ranges::partial_sort_copy(samples, worst_first, std::greater{});
    target_ = sign * (worst_first[hiccups] + margin_);
}

bool SyncedClock::advance(double local) {
    const double elapsed = std::max(local - advanced_to_, 0.0);
    advanced_to_ += elapsed;

    const double error = target_ - offset_;
    if (std::abs(error) > jump_ticks) {
        offset_ = target_;
        return true;
    }
    const double rate_change = std::min(std::abs(error) / settle_ticks, max_rate_change);
    const double drift = std::min(rate_change * elapsed, std::abs(error));
    offset_ += std::copysign(drift, error);
    return false;
}

ClockSync::ClockSync(net::Time now, protocol::Tick server_tick, net::Duration round_trip)
    : timeline_{now, server_tick},
      input_clock_(SyncedClock::Lean::ahead, input_margin_ticks,
                   protocol::to_ticks(round_trip) + first_input_lead_ticks),
      interpolation_clock_(SyncedClock::Lean::behind, interpolation_margin_ticks, -first_interpolation_lag_ticks) {}

void ClockSync::note_snapshot(net::Time now, protocol::Tick tick, std::optional<protocol::Tick> previous,
                              net::Duration round_trip) {
    // Until this one came, interpolation could have run up to the one before, and no further.
    const protocol::Tick furthest = previous.value_or(tick - protocol::ticks_per_snapshot);
    interpolation_clock_.observe(timeline_.at(furthest) - timeline_.at(now));

    // If the server has already run the tick that we are about to make, no input of ours can be timed.
    const bool is_behind_the_server = timeline_.at(tick) >= input_time(now);
    if (!is_behind_the_server) return;
    const double level_with_snapshot = timeline_.at(tick) - timeline_.at(now);
    input_clock_.observe(level_with_snapshot + protocol::to_ticks(round_trip) + 1);
}

void ClockSync::note_input_timing(double offset_then, int ticks_to_spare) {
    input_clock_.observe(offset_then - ticks_to_spare);
}

bool ClockSync::advance(net::Time now) {
    interpolation_clock_.advance(timeline_.at(now));
    return input_clock_.advance(timeline_.at(now));
}

}  // namespace scrump::client
