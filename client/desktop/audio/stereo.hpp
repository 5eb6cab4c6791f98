#pragma once

#include "client/core/scene.hpp"

namespace scrump::desktop {

struct StereoPlace {
    float pan = 0;   ///< From -1, left, to 1, right.
    float gain = 1;  ///< From 0 to 1.
};

/// Full volume close by, about half at the side of the screen, and silent a screen's width away.
StereoPlace place_in_stereo(client::Point source, client::Point listener);

}  // namespace scrump::desktop
