#pragma once

#include "client/desktop/render/sprite_batch.hpp"
#include "client/desktop/render/tile_marks.hpp"

namespace scrump::desktop {

/// Covers the view with the sky and the distant land, each layer moving more slowly than the one before it.
void draw_backdrop(SpriteBatch& batch, const ThemeArt& theme, const Arena& arena, const TileMarks& marks,
                   double clock_ms);

}  // namespace scrump::desktop
