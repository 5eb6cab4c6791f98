#pragma once

#include "shared/game/input.hpp"
#include "shared/math/random.hpp"

namespace scrump {

/// The next tick's random input. Directions are held long enough to get somewhere, and the rest are tapped.
inline Input mash(Input before, Random& random) {
    Buttons held = before.held;
    for (int button = 0; button < 8; ++button) {
        const bool is_direction = button <= static_cast<int>(Button::down);
        const bool is_held = held.has(static_cast<Button>(button));
        if (random.one_in(is_direction ? 30 : is_held ? 10 : 50)) held.bits ^= static_cast<std::uint8_t>(1 << button);
    }
    Input input = Input::after(before.held, held);
    // Some are past the limit, and some could be no screen's.
    input.rewind.shown = static_cast<std::uint8_t>(random.below(max_rewind_ticks + 5));
    input.rewind.from = static_cast<std::uint8_t>(input.rewind.shown + random.below(4));
    input.rewind.toward = static_cast<std::uint8_t>(input.rewind.shown + random.between(-3, 6));
    input.in_control = !random.one_in(10);
    return input;
}

}  // namespace scrump
