#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

/// What Tiled's files say, with the differences between XML and JSON gone and nothing yet interpreted.
/// Lengths are in the file's own pixels. Names and property values have been through `fold`.
namespace scrump::tiled {

using Properties = std::map<std::string, std::string, std::less<>>;
using Warnings = std::vector<std::string>;

struct Point {
    double x = 0;
    double y = 0;

    Point operator+(Point other) const { return {x + other.x, y + other.y}; }
};

/// A tile's number in a map, without the top four bits, which only flip and turn its picture.
constexpr std::uint32_t without_flips(std::uint32_t gid) { return gid & 0x0FFF'FFFFU; }

enum class Shape : std::uint8_t { rectangle, point, rounded, polyline, polygon, text };

/// Whatever is left unset comes from the object's template, or else from its tile.
struct Object {
    int id = 0;
    std::string name;
    std::string class_name;
    std::string template_path;
    Point position;
    Point size;
    std::optional<double> rotation;  ///< Degrees clockwise, about the position.
    std::uint32_t gid = 0;           ///< Its tile, or 0.
    std::optional<Shape> shape;
    std::vector<Point> points;  ///< Of a polyline or polygon, from the position.
    Properties properties;
};

struct TileDetails {
    std::string class_name;
    Properties properties;
    Point size;  ///< Zero unless the tile has an image of its own.
};

struct Tileset {
    std::string object_alignment;
    Point tile_size;
    Point tile_offset;
    std::map<std::uint32_t, TileDetails> tiles;
};

/// A tileset in another file if there is a `path`, and otherwise `embedded`.
struct TilesetLink {
    std::string path;
    Tileset embedded;
};

/// By the gid of each one's first tile.
using Tilesets = std::map<std::uint32_t, TilesetLink>;

struct Template {
    Object object;
    Tilesets tilesets;
};

struct TileRect {
    std::int64_t column = 0;
    std::int64_t row = 0;
    std::int64_t width = 0;
    std::int64_t height = 0;
};

/// A finite map's tile layer is one chunk.
struct Chunk {
    TileRect area;
    std::vector<bool> filled;  ///< Row by row.
};

struct Layer {
    std::string name;
    Point offset;  ///< Its own and its groups'.
    bool holds_tiles = false;
    std::vector<Chunk> chunks;
    std::vector<Object> objects;
};

struct Map {
    int width = 0;  ///< In tiles. An infinite map may outgrow it.
    int height = 0;
    Point tile_size;
    bool infinite = false;
    Properties properties;
    Tilesets tilesets;
    std::vector<Layer> layers;  ///< In the file's order, with groups flattened.
};

}  // namespace scrump::tiled
