#pragma once

#include <cmath>
#include <numbers>

#include "client/desktop/render/vertex.hpp"

namespace scrump::desktop {

/// A 2D affine transform. In a chain of calls, the last is the first to act on a point.
struct Transform {
    Point x_axis{1, 0};
    Point y_axis{0, 1};
    Point origin{0, 0};

    constexpr Point direction(Point local) const {
        return {x_axis.x * local.x + y_axis.x * local.y, x_axis.y * local.x + y_axis.y * local.y};
    }
    constexpr Point apply(Point local) const {
        const Point offset = direction(local);
        return {offset.x + origin.x, offset.y + origin.y};
    }
    constexpr Transform operator*(const Transform& first) const {
        return {direction(first.x_axis), direction(first.y_axis), apply(first.origin)};
    }

    constexpr Transform translated(Point by) const { return *this * Transform{.origin = by}; }
    constexpr Transform scaled(float by) const { return *this * Transform{{by, 0}, {0, by}}; }
    /// Clockwise on the screen, where down is positive.
    Transform rotated(float degrees) const {
        const float radians = degrees * std::numbers::pi_v<float> / 180;
        const float cosine = std::cos(radians);
        const float sine = std::sin(radians);
        return *this * Transform{{cosine, sine}, {-sine, cosine}};
    }
};

}  // namespace scrump::desktop
