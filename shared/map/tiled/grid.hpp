#pragma once

#include <span>

#include "shared/map/arena.hpp"
#include "shared/map/tiled/document.hpp"
#include "shared/map/tiled/placement.hpp"

namespace scrump::tiled {

/// The part of Tiled's plane that becomes the arena. For an infinite map it depends on what was drawn, never on how
/// that was cut into chunks.
TileRect find_bounds(const Map& map, std::span<const PlacedObject> objects);

/// Sets the arena's size and tiles from the layers named `solid` and `platforms`.
void paint_tiles(const Map& map, const TileRect& bounds, Arena& arena, Warnings& warnings);

}  // namespace scrump::tiled
