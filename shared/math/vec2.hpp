#pragma once

#include "shared/math/fixed.hpp"

namespace scrump {

/// A position in pixels or a velocity. y points down.
struct Vec2 {
    Fixed x;
    Fixed y;

    static constexpr Vec2 from_ints(int x, int y) { return {Fixed::from_int(x), Fixed::from_int(y)}; }

    constexpr bool operator==(const Vec2&) const = default;
    constexpr Vec2 operator+(Vec2 other) const { return {x + other.x, y + other.y}; }
    constexpr Vec2 operator-(Vec2 other) const { return {x - other.x, y - other.y}; }
    constexpr Vec2 operator*(Fixed factor) const { return {x * factor, y * factor}; }
    constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
};

struct Rect {
    Vec2 min;
    Vec2 max;

    constexpr bool operator==(const Rect&) const = default;
    /// The edges count as inside.
    constexpr bool contains(Vec2 point) const {
        return point.x >= min.x && point.x <= max.x && point.y >= min.y && point.y <= max.y;
    }
    constexpr bool overlaps(const Rect& other) const {
        return min.x < other.max.x && other.min.x < max.x && min.y < other.max.y && other.min.y < max.y;
    }
};

}  // namespace scrump
