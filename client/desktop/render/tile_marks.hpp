#pragma once

#include <cstdint>
#include <vector>

#include "client/desktop/render/viewport.hpp"

namespace scrump::desktop {

enum class Mark : std::uint8_t {
    solid = 1,
    platform = 2,
    deep = 4,  ///< Solid, and so is everything round it.
    ice = 8,   ///< In side view, ice and mud mark the tile that they lie on top of.
    mud = 16,
    path = 32,      ///< Worn by a patrol, top-down.
    meadow = 64,    ///< Longer grass, top-down.
    occupied = 128  ///< Something stands here that decoration should not crowd.
};

/// What each tile looks like, worked out once for a map.
class TileMarks {
public:
    explicit TileMarks(const Arena& arena);

    /// Beyond a walled edge the wall goes on, so that a map smaller than the screen does not float.
    bool has(Mark mark, int column, int row) const { return (bits(column, row) & static_cast<unsigned>(mark)) != 0; }
    bool is_floor(int column, int row) const {
        return has(Mark::solid, column, row) || has(Mark::platform, column, row);
    }
    bool is_coated(int column, int row) const { return has(Mark::ice, column, row) || has(Mark::mud, column, row); }
    /// Which of the four tiles that meet at this one's top left corner have the mark:
    /// 1 above left, 2 above, 4 left and 8 itself.
    unsigned corners(Mark mark, int column, int row) const;
    Material material_under(Point feet) const;

private:
    unsigned bits(int column, int row) const;
    void set(Mark mark, int column, int row);
    void find_walled_edges();
    void mark_surfaces(const Arena& arena);
    void mark_route(const NpcRoute& route);
    void mark_objects(const Arena& arena);

    View view_;
    int width_;
    int height_;
    std::vector<std::uint8_t> bits_;
    bool walled_left_ = false, walled_right_ = false, walled_top_ = false, walled_bottom_ = false;
};

}  // namespace scrump::desktop
