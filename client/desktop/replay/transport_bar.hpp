#pragma once

#include <string>

#include "client/desktop/replay/playhead.hpp"
#include "client/desktop/ui/canvas.hpp"

namespace scrump::desktop {

/// The strip along the bottom of a replay: a pause button, the time, the seek bar and the speed.
struct TransportBar {
    /// `screen` is the canvas's area.
    explicit TransportBar(Box screen);

    /// The tick under the mouse, which may have been dragged off the bar.
    int tick_at(Spot mouse, const Playhead& playhead) const;
    void draw(Canvas& canvas, const Playhead& playhead) const;

    Box plate;
    Box pause;
    Box seek;
    Box slower;
    Box faster;
};

/// As in "×1/4" or "×2".
std::string speed_text(const Playhead& playhead);

}  // namespace scrump::desktop
