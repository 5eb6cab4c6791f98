#pragma once

#include <compare>
#include <cstdint>

#include "shared/game/input.hpp"
#include "shared/net/time.hpp"

namespace scrump::protocol {

inline constexpr net::Duration tick_length{std::chrono::nanoseconds{std::chrono::seconds{1}} / ticks_per_second};
inline constexpr int ticks_per_snapshot = 2;
/// The most inputs in one datagram: about half a second's.
inline constexpr int max_inputs_per_packet = 32;
/// In a snapshot's header: there is nothing to report.
inline constexpr std::int16_t no_tick_offset = -32768;

constexpr double to_ticks(net::Duration duration) {
    return static_cast<double>(duration.count()) / static_cast<double>(tick_length.count());
}
constexpr net::Duration from_ticks(double ticks) {
    return net::Duration{static_cast<net::Duration::rep>(ticks * static_cast<double>(tick_length.count()))};
}

/// A server's tick number. It wraps, so ticks are ordered by their difference.
struct Tick {
    std::uint32_t number = 0;

    constexpr Tick operator+(int ticks) const { return {number + static_cast<std::uint32_t>(ticks)}; }
    constexpr Tick operator-(int ticks) const { return {number - static_cast<std::uint32_t>(ticks)}; }
    constexpr int operator-(Tick other) const { return static_cast<std::int32_t>(number - other.number); }
    constexpr Tick& operator++() { return *this = *this + 1; }
    constexpr bool operator==(const Tick&) const = default;
    constexpr std::strong_ordering operator<=>(Tick other) const { return *this - other <=> 0; }
};

}  // namespace scrump::protocol
