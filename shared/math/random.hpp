#pragma once

#include <cstdint>

namespace scrump {

/// SplitMix64. The standard library's distributions differ between compilers, so a seed would not replay.
/// Not for keys.
struct Random {
    std::uint64_t state = 0;

    constexpr std::uint64_t next() {
        std::uint64_t mixed = state += 0x9E3779B97F4A7C15U;
        mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9U;
        mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EBU;
        return mixed ^ (mixed >> 31);
    }
    /// From 0 to `count` - 1.
    constexpr int below(int count) {
        return static_cast<int>((next() >> 32) * static_cast<std::uint64_t>(count) >> 32);
    }
    /// From `low` to `high`, both included.
    constexpr int between(int low, int high) { return low + below(high - low + 1); }
    constexpr bool one_in(int count) { return below(count) == 0; }
};

}  // namespace scrump
