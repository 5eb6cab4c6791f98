#pragma once

#include <cmath>
#include <cstdint>

#include "client/desktop/render/viewport.hpp"
#include "shared/math/random.hpp"

namespace scrump::desktop {

constexpr Point point(int x, int y) { return {static_cast<float>(x), static_cast<float>(y)}; }
constexpr Point point(Vec2 position) { return point(position.x.round(), position.y.round()); }
constexpr Point moved(Point from, float right, float down) { return {from.x + right, from.y + down}; }

/// Which of a row of cells, each `size` wide, holds `position`.
inline int cell_of(float position, int size = tile_px) {
    return static_cast<int>(std::floor(position / static_cast<float>(size)));
}

/// From 0 up to `period`, for negative values too.
inline float wrapped(double value, double period) {
    return static_cast<float>(value - period * std::floor(value / period));
}

/// Random numbers that are always the same for one place, so that scenery needs no memory and every client sees it
/// alike.
constexpr Random rng_at(int x, int y, int purpose = 0) {
    Random rng{std::uint64_t{static_cast<std::uint32_t>(x)} << 32 | static_cast<std::uint32_t>(y)};
    return {rng.next() + static_cast<std::uint64_t>(purpose)};
}

}  // namespace scrump::desktop
