#pragma once

#include <SFML/Graphics/Vertex.hpp>
#include <span>
#include <vector>

#include "client/desktop/world/atlas.hpp"
#include "client/desktop/world/viewport.hpp"

namespace scrump::desktop {

struct Style {
    Colour tint = {};
    /// The cel is drawn facing right. Left mirrors it; down and up turn it.
    Facing toward = Facing::right;
};

inline constexpr Style shadow_style{.tint = {20, 10, 50, 56}};

/// One frame's quads, in screen pixels and in the order they are painted.
class SpriteBatch {
public:
    void begin(const Viewport& viewport);
    const Viewport& viewport() const { return viewport_; }

    void add(const Cel& cel, Point position, Style style = {});
    /// Stretches `area` of the atlas over a rectangle of the world.
    void fill(PixelRect area, Point top_left, Point bottom_right, Colour tint = {});

    std::span<const sf::Vertex> vertices() const { return vertices_; }

private:
    void add_quad(PixelRect area, Point from, Point to, Style style);

    Viewport viewport_;
    Point screen_size_;
    std::vector<sf::Vertex> vertices_;
};

}  // namespace scrump::desktop
