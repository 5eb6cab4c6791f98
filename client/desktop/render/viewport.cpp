#include "client/desktop/render/viewport.hpp"

#include <algorithm>
#include <cmath>

namespace scrump::desktop {
namespace {

constexpr Point usual_size{640, 360};
/// A server tells of nothing further off, so a wider view would have empty edges.
constexpr float widest = 1024;

float keep_between_edges(float wanted, float view, int tiles) {
    const auto map = static_cast<float>(tiles * tile_px);
    return view >= map ? map / 2 : std::clamp(wanted, view / 2, map - view / 2);
}

}  // namespace

Viewport Viewport::centred_on(Point centre, unsigned screen_width, unsigned screen_height) {
    const auto width = static_cast<float>(screen_width), height = static_cast<float>(screen_height);
    const float fitting = std::round(std::min(width / usual_size.x, height / usual_size.y));
    const float scale = std::max({1.F, fitting, std::ceil(width / widest)});
    const Point corner{std::round(centre.x * scale - width / 2), std::round(centre.y * scale - height / 2)};
    return {static_cast<int>(scale), {corner.x / scale, corner.y / scale}, {width / scale, height / scale}};
}

Point Viewport::to_screen(Point world) const {
    // Rounding the two apart makes everything that stands still move by the same whole pixels.
    const auto snap = [this](float value) { return std::floor(value * static_cast<float>(scale) + 0.5F); };
    return {snap(world.x) - snap(corner.x), snap(world.y) - snap(corner.y)};
}

bool Viewport::shows(Point world, float margin) const {
    return world.x >= corner.x - margin && world.x <= corner.x + size.x + margin && world.y >= corner.y - margin &&
           world.y <= corner.y + size.y + margin;
}

Point keep_inside(const Arena& arena, Point wanted, unsigned screen_width, unsigned screen_height) {
    const Point size = Viewport::centred_on(wanted, screen_width, screen_height).size;
    return {keep_between_edges(wanted.x, size.x, arena.width), keep_between_edges(wanted.y, size.y, arena.height)};
}

}  // namespace scrump::desktop
