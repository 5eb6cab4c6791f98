#pragma once

#include <compare>
#include <cstdlib>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include "shared/map/arena.hpp"

namespace scrump::test {

/// The tile that holds a player's feet.
struct Cell {
    int column = 0;
    int row = 0;

    static Cell at(Vec2 feet) { return {feet.x.floor() / tile_px, (feet.y.floor() - 1) / tile_px}; }
    auto operator<=>(const Cell&) const = default;
};

/// Where a beginner can go: no dash, no wall jump, no hop over a fence, and no help from the wind.
class PlainMoves {
public:
    explicit PlainMoves(const Arena& arena) : arena_(arena) {}

    /// The tiles travelled to every cell that can be reached. A fall out of the map ends in the row below it.
    std::map<Cell, int> distances_from(Cell start) const {
        std::map<Cell, int> distances;
        for (std::set<std::pair<int, Cell>> frontier{{0, start}}; !frontier.empty();) {
            const auto [distance, cell] = frontier.extract(frontier.begin()).value();
            if (!distances.emplace(cell, distance).second || !is_inside(cell)) continue;
            for (const Cell next : arena_.view == View::side ? jumps(cell) : steps(cell)) {
                frontier.emplace(distance + std::abs(next.column - cell.column) + std::abs(next.row - cell.row), next);
            }
        }
        return distances;
    }

    bool is_inside(Cell cell) const {
        return cell.column >= 0 && cell.row >= 0 && cell.column < arena_.width && cell.row < arena_.height;
    }

    static constexpr int jump_tiles = 3;

private:
    bool fits(int column, int row) const {
        return arena_.tile(column, row) != Tile::solid && arena_.tile(column, row - 1) != Tile::solid;
    }

    Cell fall(int column, int row) const {
        while (row < arena_.height && arena_.tile(column, row + 1) == Tile::empty) ++row;
        return {column, row};
    }

    /// Straight up, then across, then straight down. A gap takes a real jump, and so needs its headroom.
    std::vector<Cell> jumps(Cell from) const {
        std::vector<Cell> landings;
        if (arena_.tile(from.column, from.row + 1) == Tile::platform)
            landings.push_back(fall(from.column, from.row + 1));
        for (int rise = 0; rise <= jump_tiles && fits(from.column, from.row - rise); ++rise) {
            const int reach = rise < 2 ? 1 : jump_tiles;
            for (const int side : {-1, 1}) {
                for (int across = 0; across <= reach && fits(from.column + side * across, from.row - rise); ++across) {
                    landings.push_back(fall(from.column + side * across, from.row - rise));
                }
            }
        }
        return landings;
    }

    std::vector<Cell> steps(Cell from) const {
        std::vector<Cell> open;
        for (const Cell step : {Cell{1, 0}, Cell{-1, 0}, Cell{0, 1}, Cell{0, -1}}) {
            const Cell next{from.column + step.column, from.row + step.row};
            if (arena_.tile(next.column, next.row) == Tile::empty) open.push_back(next);
        }
        return open;
    }

    const Arena& arena_;
};

}  // namespace scrump::test
