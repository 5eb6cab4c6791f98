#pragma once

#include "shared/map/arena.hpp"

// How pixels, tiles and characters measure up, for the physics and for the checks on a map.
namespace scrump {

/// The column or row that holds a coordinate.
constexpr int tile_of(Fixed coordinate) {
    static_assert(tile_px == 1 << 4);
    return coordinate.raw >> (Fixed::fraction_bits + 4);
}
/// The last column or row covered by something that ends at `edge`.
constexpr int tile_before(Fixed edge) { return tile_of(edge - Fixed{1}); }
/// The left or top edge of a column or row.
constexpr Fixed tile_edge(int index) { return Fixed::from_int(index * tile_px); }

/// A box that stands on a position.
struct Size {
    Fixed half_width;
    Fixed height;

    constexpr Rect at(Vec2 feet) const {
        return {{feet.x - half_width, feet.y - height}, {feet.x + half_width, feet.y}};
    }
};

/// Players and NPCs collide with walls alike, so one path serves them all.
/// Top-down, the box is the ground that a character covers.
constexpr Size character_size(View view) { return {6_fx, view == View::side ? 22_fx : 12_fx}; }

}  // namespace scrump
