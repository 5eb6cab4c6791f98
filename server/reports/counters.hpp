#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

namespace scrump::server {

enum class Drop : std::uint8_t { malformed, bad_cookie, rate_limited, unknown_session, replayed, forged, kernel };
inline constexpr std::array<std::string_view, 7> drop_names{
    "malformed", "bad_cookie", "rate_limited", "unknown_session", "replayed", "forged", "kernel"};

inline constexpr std::array tick_bounds_seconds{0.00005, 0.0001, 0.00025, 0.0005, 0.001, 0.0025,
                                                0.005,   0.01,   0.0167,  0.05,   0.25};
inline constexpr std::array round_trip_bounds_seconds{0.005, 0.01, 0.025, 0.05, 0.075, 0.1, 0.15, 0.2, 0.3, 0.5, 1.0};

struct Histogram {
    /// One bucket for each upper bound, then one for the rest. They are not cumulative.
    std::array<std::uint64_t, 12> buckets{};
    double sum = 0;

    void observe(const std::array<double, 11>& bounds, double value) {
        ++buckets[static_cast<std::size_t>(std::ranges::lower_bound(bounds, value) - bounds.begin())];
        sum += value;
    }
    Histogram& operator+=(const Histogram& other);
};

/// Totals since the start. Each thread keeps its own, and they are added up when someone asks.
struct Counters {
    std::uint64_t ticks = 0;
    std::uint64_t late_ticks = 0;  ///< Finished after the next was due, or skipped.
    std::uint64_t bytes_received = 0;
    std::uint64_t bytes_sent = 0;
    std::uint64_t datagrams_received = 0;
    std::uint64_t datagrams_sent = 0;
    std::uint64_t refused_sends = 0;      ///< Of those, the ones that the kernel would not take.
    std::uint64_t skipped_snapshots = 0;  ///< Left out because a client's link was congested.
    std::uint64_t inputs = 0;
    std::uint64_t late_inputs = 0;
    std::uint64_t version_refusals = 0;
    std::array<std::uint64_t, drop_names.size()> drops{};
    Histogram tick_seconds;
    Histogram round_trip_seconds;

    void received(std::size_t bytes) {
        ++datagrams_received;
        bytes_received += bytes;
    }
    void sent(std::size_t bytes) {
        ++datagrams_sent;
        bytes_sent += bytes;
    }
    void drop(Drop reason) { ++drops[static_cast<std::size_t>(reason)]; }
    Counters& operator+=(const Counters& other);
};

}  // namespace scrump::server
