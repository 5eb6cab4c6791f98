#pragma once

#include "client/desktop/input/spot.hpp"

namespace scrump::desktop {

struct Box {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    constexpr int right() const { return x + width; }
    constexpr int bottom() const { return y + height; }
    constexpr Spot centre() const { return {x + width / 2, y + height / 2}; }
    constexpr bool contains(Spot spot) const {
        return spot.x >= x && spot.x < right() && spot.y >= y && spot.y < bottom();
    }
    constexpr bool overlaps(Box other) const {
        return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
    }
    constexpr Box inset(int by) const { return {x + by, y + by, width - 2 * by, height - 2 * by}; }
    constexpr Box moved(int dx, int dy) const { return {x + dx, y + dy, width, height}; }
    constexpr Box centred(int inner_width, int inner_height) const {
        return {x + (width - inner_width) / 2, y + (height - inner_height) / 2, inner_width, inner_height};
    }
};

/// Every layout fits in this, and takes whatever more a window has.
inline constexpr Box smallest_interface{0, 0, 560, 320};

/// Screen pixels to an interface pixel: 2 at 720p, 3 at 1080p, 6 at 4K.
constexpr int interface_scale(int screen_width, int screen_height) {
    const int across = screen_width / smallest_interface.width;
    const int down = screen_height / smallest_interface.height;
    const int fits = across < down ? across : down;
    return fits < 1 ? 1 : fits;
}

}  // namespace scrump::desktop
