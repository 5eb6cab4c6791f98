#pragma once

#include <cstdint>
#include <vector>

#include "client/desktop/render/colour.hpp"

namespace scrump::desktop {

/// Pixels in main memory.
struct Image {
    int width = 0;
    int height = 0;
    std::vector<Colour> pixels;  ///< Row by row.

    Colour& at(int x, int y) { return pixels[y * width + x]; }
    Colour at(int x, int y) const { return pixels[y * width + x]; }
    const std::uint8_t* bytes() const { return reinterpret_cast<const std::uint8_t*>(pixels.data()); }
};

}  // namespace scrump::desktop
