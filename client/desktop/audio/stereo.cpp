#include "client/desktop/audio/stereo.hpp"

#include <algorithm>
#include <cmath>

namespace scrump::desktop {

StereoPlace place_in_stereo(client::Point source, client::Point listener) {
    constexpr float near = 80, earshot = 600, fully_aside = 320;
    const float right = source.x - listener.x;
    const float distance = std::hypot(right, source.y - listener.y);
    return {std::clamp(right / fully_aside, -1.F, 1.F), std::clamp((earshot - distance) / (earshot - near), 0.F, 1.F)};
}

}  // namespace scrump::desktop
