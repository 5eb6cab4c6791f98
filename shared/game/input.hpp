#pragma once

#include <cstdint>

namespace scrump {

inline constexpr int ticks_per_second = 60;
/// 350 ms: the furthest back that a hit is judged.
inline constexpr int max_rewind_ticks = 21;

enum class Button : std::uint8_t { left, right, up, down, jump, dash, swing, throw_fruit };

struct Buttons {
    std::uint8_t bits = 0;

    constexpr bool has(Button button) const { return (bits >> static_cast<int>(button) & 1) != 0; }
    constexpr Buttons with(Button button) const {
        return {static_cast<std::uint8_t>(bits | 1 << static_cast<int>(button))};
    }
    constexpr Buttons without(Buttons other) const { return {static_cast<std::uint8_t>(bits & ~other.bits)}; }
    constexpr Buttons operator|(Buttons other) const { return {static_cast<std::uint8_t>(bits | other.bits)}; }
    constexpr bool operator==(const Buttons&) const = default;
};

/// What a player does in one tick.
struct Input {
    Buttons held;
    /// Went down since the last input. A press that reached the server late is here without being held.
    Buttons pressed;
    /// How far in the past this player sees everyone else, up to `max_rewind_ticks`.
    std::uint8_t rewind_ticks = 0;

    static constexpr Input after(Buttons before, Buttons now) { return {.held = now, .pressed = now.without(before)}; }
    constexpr bool operator==(const Input&) const = default;
};

}  // namespace scrump
