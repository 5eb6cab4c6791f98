#pragma once

#include "client/desktop/render/sprite_batch.hpp"
#include "client/desktop/render/tile_marks.hpp"

namespace scrump::desktop {

/// Draws the tiles in view and their decoration. Its cost does not grow with the map.
struct Terrain {
    const Atlas& atlas;
    const ThemeArt& theme;
    const Arena& arena;
    const TileMarks& marks;

    /// Side view: what stands behind the trees and the ground.
    void draw_undergrowth(SpriteBatch& batch) const;
    /// Side view: the ground, platforms, and what lies on them.
    void draw_ground(SpriteBatch& batch, double clock_ms) const;
    /// Top-down: covers the view.
    void draw_field(SpriteBatch& batch, double clock_ms) const;
};

}  // namespace scrump::desktop
