#include "client/desktop/render/weather.hpp"

#include <algorithm>

#include "client/desktop/render/placement.hpp"

namespace scrump::desktop {
namespace {

constexpr int gust_spacing = 26;
constexpr int max_gusts = 2000;  ///< A map can lay thousands of winds over one another.

Facing heading(Point push) {
    if (std::abs(push.x) >= std::abs(push.y)) return push.x < 0 ? Facing::left : Facing::right;
    return push.y < 0 ? Facing::up : Facing::down;
}

/// Each cell of a grid over the wind starts a gust and a leaf over and over. Returns how many cells were in view.
int draw_wind(SpriteBatch& batch, const Clip& gust, const Clip& leaf, const Wind& wind, double clock_ms) {
    const Viewport& view = batch.viewport();
    const Point push = point(wind.push), from = point(wind.area.min), to = point(wind.area.max);
    const float strength = std::hypot(push.x, push.y);
    if (strength == 0) return 0;
    const float travel = std::clamp(strength / 6, 40.F, 90.F);
    const auto inside = [&](Point at) { return at.x >= from.x && at.x <= to.x && at.y >= from.y && at.y <= to.y; };
    const auto cell = [](float position) { return cell_of(position, gust_spacing); };

    int cells = 0;
    const int right = cell(std::min(to.x, view.corner.x + view.size.x + travel));
    const int bottom = cell(std::min(to.y, view.corner.y + view.size.y + travel));
    for (int row = cell(std::max(from.y, view.corner.y - travel)); row <= bottom; ++row) {
        for (int column = cell(std::max(from.x, view.corner.x - travel)); column <= right; ++column, ++cells) {
            const double period_ms = gust.duration_ms() * 2, time_ms = clock_ms + rng_at(column, row).below(10'000);
            const float age_ms = wrapped(time_ms, period_ms);
            Random rng = rng_at(column, row, static_cast<int>(time_ms / period_ms));
            const Point middle =
                point(column * gust_spacing + rng.below(gust_spacing), row * gust_spacing + rng.below(gust_spacing));
            const float age = age_ms / static_cast<float>(period_ms);
            const auto blown = [&](float share) {
                return moved(middle, push.x / strength * travel * share, push.y / strength * travel * share);
            };
            if (age < 0.5F && inside(middle)) {
                batch.add(gust.at(age_ms), blown(age * 2 - 0.5F), {{.alpha = 210}, heading(push)});
            }
            if (const Point place = blown(age * 4 - 2); inside(place)) batch.add(leaf.at(time_ms * 3), place);
        }
    }
    return cells;
}

}  // namespace

void draw_winds(SpriteBatch& batch, const Atlas& atlas, const ThemeArt& theme, std::span<const Wind> winds,
                double clock_ms) {
    int gusts = 0;
    for (const auto& wind : winds) {
        if (gusts < max_gusts) gusts += draw_wind(batch, atlas.effects.gust, theme.drifting, wind, clock_ms);
    }
}

void draw_drift(SpriteBatch& batch, const ThemeArt& theme, double clock_ms) {
    const Viewport& view = batch.viewport();
    const double seconds = clock_ms / 1000;
    const int count = theme.name == "frost" ? 110 : 16;
    for (int index = 0; index < count; ++index) {
        Random rng = rng_at(index, 0);
        const double x = rng.below(4000) - seconds * rng.between(4, 14) + 7 * std::sin(seconds * 1.3 + index);
        const double y = rng.below(4000) + seconds * rng.between(12, 28);
        const Point place = moved(view.corner, wrapped(x - view.corner.x, view.size.x + 8) - 4,
                                  wrapped(y - view.corner.y, view.size.y + 8) - 4);
        batch.add(theme.drifting.at(clock_ms + rng.below(1000)), place);
    }
}

}  // namespace scrump::desktop
