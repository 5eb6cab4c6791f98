#include "client/core/clock_sync.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <span>

namespace scrump::client {
namespace {

/// The last of an error is closed over about this long, so that the speed changes gently.
constexpr double settle_ticks = 10;

}  // namespace

void SyncedClock::observe(double just_enough) {
    const double sign = static_cast<int>(lean_);
    samples_[samples_taken_++ % samples_.size()] = sign * just_enough;
    const std::size_t count = std::min(samples_taken_, samples_.size());

    // With few samples there is no telling a hiccup from the rule, so fewer are set aside.
    std::array<double, 3> worst{};
    const auto rank = std::span{worst}.first(std::min(1 + count / 6, worst.size()));
    std::ranges::partial_sort_copy(std::span{samples_}.first(count), rank, std::greater{});
    target_ = sign * (rank.back() + margin_);
}

bool SyncedClock::advance(double local) {
    const double elapsed = std::max(local - steered_to_, 0.0);
    steered_to_ += elapsed;
    const double error = target_ - offset_;
    if (std::abs(error) > jump_ticks) {
        offset_ = target_;
        return true;
    }
    const double rate = std::min(std::abs(error) / settle_ticks, max_rate_change);
    offset_ += std::copysign(std::min(rate * elapsed, std::abs(error)), error);
    return false;
}

}  // namespace scrump::client
