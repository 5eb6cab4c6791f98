#pragma once

namespace scrump::desktop {

/// A place in the interface's own pixels, each of which is a whole number of screen pixels.
struct Spot {
    int x = 0;
    int y = 0;

    constexpr bool operator==(const Spot&) const = default;
};

}  // namespace scrump::desktop
