#pragma once

#include <cstdint>

namespace scrump {

inline constexpr int ticks_per_second = 60;
/// 600 ms: the oldest snapshot that a player is judged by.
inline constexpr int max_rewind_ticks = 36;
/// The snapshot that gives its entities their speeds may be older still.
inline constexpr int rewind_history_ticks = 48;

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

/// Which moment of the past a player's screen showed, exactly. Each field counts back from the last tick that was run,
/// so all zeros is a player with no lag.
struct Rewind {
    std::uint8_t shown = 0;
    std::uint8_t from = 0;    ///< The snapshot that was drawn, at or before `shown`.
    std::uint8_t toward = 0;  ///< The next one; an earlier one to carry on from, if that had not come; or `from`.

    static constexpr Rewind by(int ticks) {
        const auto age = static_cast<std::uint8_t>(ticks);
        return {age, age, age};
    }
    /// Itself, if a screen could have shown it and it goes back no further than `limit`.
    constexpr Rewind within(int limit) const {
        const bool is_possible = shown <= from && (toward <= shown || toward >= from) && toward < rewind_history_ticks;
        return is_possible && from <= limit ? *this : by(shown < limit ? shown : limit);
    }
    constexpr bool operator==(const Rewind&) const = default;
};

/// What a player does in one tick, and what they saw as they did it.
struct Input {
    Buttons held;
    /// Went down since the last input. A press that reached the server late is here without being held.
    Buttons pressed;
    Rewind rewind;
    /// Their screen showed them neither stunned nor knocked out. It stays set until news of a blow reaches them.
    bool in_control = false;

    static constexpr Input after(Buttons before, Buttons now) { return {.held = now, .pressed = now.without(before)}; }
    constexpr bool operator==(const Input&) const = default;
};

}  // namespace scrump
