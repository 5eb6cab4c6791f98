#pragma once

#include <span>

#include "client/desktop/render/sprite_batch.hpp"

namespace scrump::desktop {

// Both are functions of the clock alone, so they keep no state.

/// Gusts and leaves that stream the way each wind pushes.
void draw_winds(SpriteBatch& batch, const Atlas& atlas, const ThemeArt& theme, std::span<const Wind> winds,
                double clock_ms);

/// The theme's leaves or snow, falling everywhere.
void draw_drift(SpriteBatch& batch, const ThemeArt& theme, double clock_ms);

}  // namespace scrump::desktop
