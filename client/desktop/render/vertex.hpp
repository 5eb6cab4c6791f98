#pragma once

#include "client/core/scene.hpp"
#include "client/desktop/render/colour.hpp"

namespace scrump::desktop {

using client::Point;

struct Vertex {
    Point position;  ///< In screen pixels.
    Colour colour;   ///< Multiplies the texture's.
    Point texel;
};

}  // namespace scrump::desktop
