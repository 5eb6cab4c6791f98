#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "shared/math/vec2.hpp"

namespace scrump {

/// Rounded down. The floating-point root is only a first guess, so the result is exact on every processor.
inline std::int64_t integer_root(std::int64_t square) {
    auto root = static_cast<std::int64_t>(std::sqrt(static_cast<double>(square)));
    while (root * root > square) --root;
    while ((root + 1) * (root + 1) <= square) ++root;
    return root;
}

/// In raw units, since the square of a distance is too large for a Fixed. Good for comparing.
constexpr std::int64_t length_squared(Vec2 vector) {
    return std::int64_t{vector.x.raw} * vector.x.raw + std::int64_t{vector.y.raw} * vector.y.raw;
}

constexpr bool nearer_than(Vec2 from, Vec2 to, Fixed range) {
    return length_squared(to - from) < std::int64_t{range.raw} * range.raw;
}

inline Fixed length(Vec2 vector) {
    if (vector.x.raw == 0 || vector.y.raw == 0) return abs(vector.x + vector.y);
    return {static_cast<std::int32_t>(integer_root(length_squared(vector)))};
}

constexpr Fixed dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }

/// The same direction at a new length. Zero stays zero.
inline Vec2 with_length(Vec2 vector, Fixed wanted) {
    if (vector.x.raw == 0 || vector.y.raw == 0) return {wanted * sign(vector.x), wanted * sign(vector.y)};
    const std::int64_t present = length(vector).raw;
    const auto scale = [&](Fixed part) {
        return Fixed{static_cast<std::int32_t>(std::int64_t{part.raw} * wanted.raw / present)};
    };
    return {scale(vector.x), scale(vector.y)};
}

/// Moves by at most `step`, and never past `to`.
inline Vec2 approach(Vec2 from, Vec2 to, Fixed step) {
    return nearer_than(from, to, step) ? to : from + with_length(to - from, step);
}

/// The unit vector for a pair of signs, so that a diagonal is no faster.
constexpr Vec2 eight_way(int x, int y) {
    const Fixed part = x != 0 && y != 0 ? 0.7071_fx : 1_fx;
    return {part * x, part * y};
}

constexpr Vec2 clamp_each(Vec2 vector, Fixed limit) {
    return {std::clamp(vector.x, -limit, limit), std::clamp(vector.y, -limit, limit)};
}

/// A negative margin shrinks it.
constexpr Rect grown(const Rect& box, Fixed margin) {
    return {box.min - Vec2{margin, margin}, box.max + Vec2{margin, margin}};
}

}  // namespace scrump
