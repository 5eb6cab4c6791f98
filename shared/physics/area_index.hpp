#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "shared/map/arena.hpp"

namespace scrump {

/// Finds the rectangles that hold a point. Each band of columns and of rows has a mask of the rectangles
/// that cross it, so the usual answer, none, costs two loads and an AND. Past 64, rectangles share bits.
class AreaIndex {
public:
    AreaIndex(const Arena& arena, std::vector<Rect> areas);

    /// Calls `callback` with the index of each rectangle that holds `point`.
    template <class Callback>
    void for_each_at(Vec2 point, Callback callback) const {
        auto candidates = columns_[band(point.x, columns_)] & rows_[band(point.y, rows_)];
        for (; candidates != 0; candidates &= candidates - 1) {
            for (std::size_t index = std::countr_zero(candidates); index < areas_.size(); index += mask_bits) {
                if (areas_[index].contains(point)) callback(index);
            }
        }
    }

    bool covers(Vec2 point) const {
        bool found = false;
        for_each_at(point, [&](std::size_t) { found = true; });
        return found;
    }

private:
    using Masks = std::vector<std::uint64_t>;
    static constexpr std::size_t mask_bits = 64;
    static constexpr int band_shift = 5;  ///< Bands are 32 px wide.

    static std::size_t band(Fixed coordinate, const Masks& masks) {
        return std::clamp(coordinate.floor() >> band_shift, 0, static_cast<int>(masks.size()) - 1);
    }

    std::vector<Rect> areas_;
    Masks columns_;
    Masks rows_;
};

}  // namespace scrump
