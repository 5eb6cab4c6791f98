#pragma once

#include <cstdint>

#include "shared/game/tuning.hpp"

namespace scrump {

/// Ticks until something ends. It counts down once a tick and rests at zero.
using Timer = std::uint16_t;

constexpr Timer timer_for(Fixed seconds) { return static_cast<Timer>(ticks_in(seconds)); }

template <class... Timers>
constexpr void count_down(Timers&... timers) {
    ((timers = static_cast<Timer>(timers - (timers > 0 ? 1 : 0))), ...);
}

}  // namespace scrump
