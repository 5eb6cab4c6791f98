#pragma once

#include "client/core/scene.hpp"
#include "shared/map/arena.hpp"

namespace scrump::desktop {

using client::Point;

/// The part of the world that a window shows. A world pixel is a whole number of screen pixels, so
/// nothing is stretched, and the corner lies on a screen pixel, so tiles meet without seams.
struct Viewport {
    int scale = 1;  ///< Screen pixels to a world pixel: 2 at 720p, 6 at 4K.
    Point corner;   ///< The top left, in the world.
    Point size;     ///< In world pixels: about 640 x 360, and wider on a wider screen.

    static Viewport centred_on(Point centre, unsigned screen_width, unsigned screen_height);

    Point centre() const { return {corner.x + size.x / 2, corner.y + size.y / 2}; }
    Point to_screen(Point world) const;
    bool shows(Point world, float margin) const;
};

/// The centre nearest to `wanted` from which a screen of this size shows nothing outside the map.
/// A map smaller than the view is centred.
Point keep_inside(const Arena& arena, Point wanted, unsigned screen_width, unsigned screen_height);

}  // namespace scrump::desktop
