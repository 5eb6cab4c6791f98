#include "client/desktop/replay/playhead.hpp"

#include <algorithm>
#include <cmath>

#include "shared/game/input.hpp"

namespace scrump::desktop {
namespace {

/// A frame that takes longer, as the first does, holds the replay up rather than skip some of it.
constexpr double longest_frame_ms = 250;

}  // namespace

void Playhead::advance(double elapsed_ms) {
    if (paused_) return;
    const double ticks = std::min(elapsed_ms, longest_frame_ms) * speed() * ticks_per_second / 1000;
    position_ = std::min<double>(position_ + ticks, last_tick_);
}

void Playhead::seek(int tick) { position_ = std::clamp(tick, 0, last_tick_); }

void Playhead::toggle_pause() {
    paused_ = is_playing();
    if (is_at_end()) seek(0);
}

void Playhead::change_speed(int notches) {
    notch_ = std::clamp(notch_ + notches, 0, static_cast<int>(speeds.size()) - 1);
}

int Playhead::tick() const { return static_cast<int>(std::ceil(position_)); }

}  // namespace scrump::desktop
