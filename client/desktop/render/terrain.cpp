#include "client/desktop/render/terrain.hpp"

#include "client/desktop/render/placement.hpp"

namespace scrump::desktop {
namespace {

constexpr unsigned all_corners = 15;
constexpr float tile_size = tile_px;

/// Visits the tiles in view, and those just outside whose pictures can reach into it.
template <typename Function>
void for_each_tile(const SpriteBatch& batch, Function function) {
    const Viewport& view = batch.viewport();
    const int right = cell_of(view.corner.x + view.size.x) + 1, bottom = cell_of(view.corner.y + view.size.y) + 2;
    for (int row = cell_of(view.corner.y) - 2; row <= bottom; ++row) {
        for (int column = cell_of(view.corner.x) - 1; column <= right; ++column) function(column, row);
    }
}

Point bottom_middle(int column, int row) { return point(column * tile_px + tile_px / 2, (row + 1) * tile_px); }

/// Draws the tile centred on a map tile's top left corner, from the piece of the swatch that belongs there.
void add_corner_tile(SpriteBatch& batch, const Clip& tiles, unsigned corners, int column, int row, Point offset = {},
                     Colour tint = {}) {
    if (corners == 0) return;
    const PixelRect swatch = tiles.cels[corners].area;
    const auto within = [](int index, int size) { return (index * tile_px % size + size) % size; };
    const PixelRect piece{swatch.x + within(column, swatch.width), swatch.y + within(row, swatch.height), tile_px,
                          tile_px};
    const Point corner =
        moved(point(column * tile_px, row * tile_px), offset.x - tile_size / 2, offset.y - tile_size / 2);
    batch.fill(piece, corner, tint);
}

void draw_marked(SpriteBatch& batch, const TileMarks& marks, Mark mark, const Clip& tiles) {
    for_each_tile(batch, [&](int column, int row) {
        if (marks.corners(Mark::solid, column, row) == all_corners) return;
        add_corner_tile(batch, tiles, marks.corners(mark, column, row), column, row);
    });
}

void draw_walls(SpriteBatch& batch, const TileMarks& marks, const Clip& outer, const Clip& inner) {
    for_each_tile(batch, [&](int column, int row) {
        if (marks.corners(Mark::deep, column, row) == all_corners) return;
        add_corner_tile(batch, outer, marks.corners(Mark::solid, column, row), column, row);
    });
    for_each_tile(batch, [&](int column, int row) {
        add_corner_tile(batch, inner, marks.corners(Mark::deep, column, row), column, row);
    });
}

/// Puts one of the clip's variants on about `percent` of the tiles that it is called for.
void scatter(SpriteBatch& batch, const Clip& variants, int percent, int column, int row, float lower = 0) {
    Random rng = rng_at(column, row, percent);
    if (rng.below(100) >= percent) return;
    const Cel& cel = variants.variant(rng.next());
    const Point place = moved(bottom_middle(column, row), static_cast<float>(rng.between(-3, 3)), lower);
    batch.add(cel, place, {.toward = rng.one_in(2) ? Facing::left : Facing::right});
}

/// Ice glints and mud bubbles, now and then.
void draw_surface_life(SpriteBatch& batch, const Terrain& terrain, double clock_ms) {
    const bool side = terrain.arena.view == View::side;
    for_each_tile(batch, [&](int column, int row) {
        if (!terrain.marks.is_coated(column, row) || (!side && terrain.marks.is_floor(column, row))) return;
        const auto& effects = terrain.atlas.effects;
        const Clip& clip = terrain.marks.has(Mark::ice, column, row) ? effects.glint : effects.bubble;
        Random rng = rng_at(column, row);
        const int period_ms = rng.between(1500, 3000) * (side ? 1 : 3);
        const double age_ms = wrapped(clock_ms + rng.below(period_ms), period_ms);
        const Point place =
            point(column * tile_px + rng.between(4, 12), row * tile_px + (side ? 1 : rng.between(6, 12)));
        if (age_ms < clip.duration_ms()) batch.add(clip.at(age_ms), place);
    });
}

std::size_t joins(const TileMarks& marks, int column, int row) {
    return (marks.is_floor(column - 1, row) ? 1U : 0U) | (marks.is_floor(column + 1, row) ? 2U : 0U);
}

/// Whether the tile is between the end of a platform and a floor not far below it.
bool holds_stilt(const TileMarks& marks, int column, int row) {
    constexpr int longest = 5;
    int top = row, bottom = row + 1;
    while (row - top < longest && !marks.is_floor(column, top)) --top;
    if (!marks.has(Mark::platform, column, top) || joins(marks, column, top) == 3) return false;
    while (bottom - top < longest && !marks.is_floor(column, bottom)) ++bottom;
    return bottom - top <= longest && marks.has(Mark::solid, column, bottom);
}

/// Light comes from the top left, so only the bottom and right edges of a wall show a shadow.
bool casts_shadow(const TileMarks& marks, int column, int row) {
    const unsigned corners = marks.corners(Mark::solid, column, row);
    return (corners & 8U) == 0 || corners == 9;
}

bool is_bare_ledge(const TileMarks& marks, int column, int row) {
    return !marks.is_floor(column, row) && marks.has(Mark::solid, column, row + 1) && !marks.is_coated(column, row + 1);
}

/// Beyond the edge of the map, from which a player falls, it is dark.
void draw_floor(SpriteBatch& batch, const Terrain& terrain) {
    constexpr Colour beyond{31, 21, 40};
    const Viewport& view = batch.viewport();
    batch.underlay(view.corner, moved(view.corner, view.size.x, view.size.y), beyond);
    batch.underlay({}, point(terrain.arena.width * tile_px, terrain.arena.height * tile_px), terrain.theme.floor);
    for_each_tile(batch, [&](int column, int row) {
        if (terrain.marks.corners(Mark::solid, column, row) == all_corners) return;
        const unsigned corners = terrain.marks.corners(Mark::meadow, column, row);
        const Point corner = point(column * tile_px - tile_px / 2, row * tile_px - tile_px / 2);
        if (corners == all_corners) {
            batch.underlay(corner, moved(corner, tile_size, tile_size), terrain.theme.meadow_floor);
        } else {
            add_corner_tile(batch, terrain.theme.meadow, corners, column, row);
        }
    });
}

}  // namespace

void Terrain::draw_undergrowth(SpriteBatch& batch) const {
    for_each_tile(batch, [&](int column, int row) {
        if (holds_stilt(marks, column, row)) batch.add(atlas.props.stilt.cels.front(), bottom_middle(column, row));
    });
    for_each_tile(batch, [&](int column, int row) {
        if (is_bare_ledge(marks, column, row)) {
            const bool roomy = is_bare_ledge(marks, column - 1, row) && is_bare_ledge(marks, column + 1, row);
            if (roomy && !marks.has(Mark::occupied, column, row)) scatter(batch, theme.large_decor, 30, column, row);
        } else if (!marks.is_floor(column, row) && !marks.is_floor(column, row + 1)) {
            if (marks.has(Mark::solid, column, row - 1))
                scatter(batch, theme.hanging_decor, 55, column, row, tile_size - 3);
        }
    });
}

void Terrain::draw_ground(SpriteBatch& batch, double clock_ms) const {
    for_each_tile(batch, [&](int column, int row) {
        if (is_bare_ledge(marks, column, row) && !marks.has(Mark::occupied, column, row)) {
            scatter(batch, theme.ledge_decor, 85, column, row);
        }
        if (!marks.has(Mark::platform, column, row)) return;
        batch.add(theme.platform.variant(joins(marks, column, row)), bottom_middle(column, row));
    });
    draw_walls(batch, marks, theme.ground, theme.deep_ground);
    for_each_tile(batch, [&](int column, int row) {
        if (marks.corners(Mark::deep, column, row) == all_corners)
            scatter(batch, theme.buried_decor, 14, column, row, -4);
    });
    draw_marked(batch, marks, Mark::ice, atlas.props.ice_crust);
    draw_marked(batch, marks, Mark::mud, atlas.props.mud_crust);
    draw_surface_life(batch, *this, clock_ms);
}

void Terrain::draw_field(SpriteBatch& batch, double clock_ms) const {
    draw_floor(batch, *this);
    draw_marked(batch, marks, Mark::path, theme.path);
    for_each_tile(batch, [&](int column, int row) {
        const bool inside = column >= 0 && row >= 0 && column < arena.width && row < arena.height;
        if (!inside || marks.is_floor(column, row) || marks.is_coated(column, row) ||
            marks.has(Mark::path, column, row))
            return;
        const auto raise = static_cast<float>(rng_at(column, row).below(8));
        scatter(batch, theme.floor_decor, marks.has(Mark::meadow, column, row) ? 45 : 22, column, row, -raise);
    });
    draw_marked(batch, marks, Mark::ice, atlas.props.pond);
    draw_marked(batch, marks, Mark::mud, atlas.props.mire);
    draw_surface_life(batch, *this, clock_ms);

    for_each_tile(batch, [&](int column, int row) {
        if (casts_shadow(marks, column, row)) {
            add_corner_tile(batch, theme.hedge, marks.corners(Mark::solid, column, row), column, row, {3, 4},
                            shadow_style.tint);
        }
    });
    for_each_tile(batch, [&](int column, int row) {
        if (!marks.has(Mark::platform, column, row)) return;
        const Cel& fence = theme.fence.variant(joins(marks, column, row) | (marks.is_floor(column, row + 1) ? 4U : 0U));
        batch.add(fence, moved(bottom_middle(column, row), 2, 7), shadow_style);
        batch.add(fence, moved(bottom_middle(column, row), 0, 4));
    });
    draw_walls(batch, marks, theme.hedge, theme.deep_hedge);
}

}  // namespace scrump::desktop
