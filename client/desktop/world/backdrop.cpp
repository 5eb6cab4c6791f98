#include "client/desktop/world/backdrop.hpp"

#include <algorithm>
#include <array>

#include "client/desktop/world/placement.hpp"

namespace scrump::desktop {
namespace {

/// Above this, climbing no longer lowers the horizon, so that a tall map keeps one.
constexpr float max_climb = 500;

struct Layer {
    const Cel& cel;
    float pace;  ///< The share of the camera's movement that it shows.
    float top;   ///< In the world.

    float hides_from() const { return top + static_cast<float>(cel.opaque_from); }
};

/// A layer's own origin, on a whole screen pixel so that its copies meet exactly.
float snapped(const Viewport& view, float position) {
    const auto scale = static_cast<float>(view.scale);
    return std::round(position * scale) / scale;
}

/// Stops at `bottom`, where a nearer layer takes over: filling pixels is what costs under software GL.
void draw_layer(SpriteBatch& batch, const Layer& layer, float bottom) {
    const Viewport& view = batch.viewport();
    PixelRect area = layer.cel.area;
    const PixelRect last_row{area.x, area.y + area.height - 1, area.width, 1};
    area.height = std::clamp(cell_of(bottom - layer.top, 1) + 1, 0, area.height);

    const Point size = point(area.width, area.height);
    const float first = snapped(view, view.corner.x - wrapped(view.corner.x * layer.pace, size.x));
    for (int copy = 0; copy <= cell_of(view.size.x, area.width) + 1; ++copy) {
        const Point corner{first + static_cast<float>(copy) * size.x, layer.top};
        const Point end = moved(corner, size.x, size.y);
        batch.fill(area, corner, end);
        if (end.y < bottom) batch.fill(last_row, {corner.x, end.y}, {end.x, bottom});
    }
}

void draw_clouds(SpriteBatch& batch, const Clip& clouds, float sky_top, double clock_ms) {
    constexpr int count = 12, spacing = 150;
    const Viewport& view = batch.viewport();
    for (int index = 0; index < count; ++index) {
        Random dice = dice_at(index, 0);
        const double drift = clock_ms / 1000 * dice.between(2, 5) - view.corner.x * 0.04;
        const float x = wrapped(index * spacing + dice.below(60) + drift, count * spacing) - spacing;
        const auto y = static_cast<float>(48 + index * 37 % 100);
        batch.add(clouds.variant(static_cast<std::size_t>(index)), {view.corner.x + x, sky_top + y});
    }
}

}  // namespace

void draw_backdrop(SpriteBatch& batch, const ThemeArt& theme, const Arena& arena, double clock_ms) {
    const Viewport& view = batch.viewport();
    const float view_bottom = view.corner.y + view.size.y;
    const float climb = std::clamp(static_cast<float>(arena.height * tile_px) - view_bottom, 0.F, max_climb);
    const auto land = [&](const Clip& clip, float pace, float height) {
        return Layer{clip.cels.front(), pace, snapped(view, view_bottom - height + climb * pace * 0.6F)};
    };
    const std::array layers{land(theme.mountains, 0.08F, 290), land(theme.hills, 0.18F, 245),
                            land(theme.woods, 0.36F, 200)};

    draw_layer(batch, {theme.sky.cels.front(), 0, view.corner.y}, layers[0].hides_from());
    batch.add(theme.sun.cels.front(), moved(view.corner, std::round(view.size.x * 0.7F), 220));
    draw_clouds(batch, theme.cloud, view.corner.y, clock_ms);
    draw_layer(batch, layers[0], layers[1].hides_from());
    draw_layer(batch, layers[1], layers[2].hides_from());
    draw_layer(batch, layers[2], view_bottom);
}

}  // namespace scrump::desktop
