#include <fmt/format.h>

#include <limits>
#include <nlohmann/json.hpp>

#include "shared/map/refusal.hpp"
#include "shared/map/tiled/syntax.hpp"
#include "shared/map/tiled/tile_data.hpp"
#include "shared/map/tiled/values.hpp"
#include "shared/text/user_text.hpp"

namespace scrump::tiled {
namespace {

using Json = nlohmann::json;

/// Each object or array costs far more memory than the two bytes that spell it.
void validate_container_count(std::string_view text) {
    constexpr std::ptrdiff_t max_containers = 1'000'000;
    if (std::ranges::count(text, '{') + std::ranges::count(text, '[') > max_containers) {
        refuse_map("the JSON is past the limit of {} objects and arrays", max_containers);
    }
}

Json parse_root(std::string_view text) {
    validate_container_count(text);
    try {
        return Json::parse(text);
    } catch (const Json::exception& error) {
        const std::string_view message = error.what();
        constexpr std::size_t max_characters = 160;
        const std::string_view without_code = message.substr(message.find(' ') + 1);
        refuse_map("the JSON is cut off or damaged ({})", clean_line(without_code, max_characters));
    }
}

/// Null if there is no such member.
const Json& member(const Json& node, const char* key) {
    static const Json absent;
    if (!node.is_object() && !node.is_null()) refuse_map("found a JSON {} where an object belongs", node.type_name());
    const auto found = node.find(key);
    return found == node.end() ? absent : *found;
}

const Json& member(const Json& node, const char* key, Json::value_t type) {
    const Json& value = member(node, key);
    if (!value.is_null() && value.type() != type) {
        refuse_map("{} is a JSON {}, but must be a JSON {}", key, value.type_name(), Json(type).type_name());
    }
    return value;
}

const Json& list(const Json& node, const char* key) { return member(node, key, Json::value_t::array); }
bool flag(const Json& node, const char* key) { return member(node, key, Json::value_t::boolean) == true; }

std::string_view text_in(const Json& node, const char* key) {
    const Json& value = member(node, key, Json::value_t::string);
    return value.is_null() ? std::string_view() : value.get_ref<const std::string&>();
}

std::string name_in(const Json& node, const char* key) { return fold(text_in(node, key)); }

std::optional<double> optional_number(const Json& node, const char* key) {
    const Json& value = member(node, key);
    if (!node.contains(key)) return std::nullopt;
    // Tiled writes NaN as null, so null must not pass for zero.
    if (!value.is_number()) refuse_map("{} is a JSON {}, not a number", key, value.type_name());
    return checked_number(key, value.get<double>());
}

double number(const Json& node, const char* key) { return optional_number(node, key).value_or(0); }
int integer(const Json& node, const char* key) { return checked_integer(key, number(node, key)); }
Point point(const Json& node, const char* x, const char* y) { return {number(node, x), number(node, y)}; }

std::uint32_t to_gid(const Json& value) {
    if (!value.is_number()) refuse_map("a JSON {} is not a tile number", value.type_name());
    const auto gid = value.get<double>();
    if (gid < 0 || gid > std::numeric_limits<std::uint32_t>::max() || gid != std::floor(gid)) {
        refuse_map("{} is not a tile number", gid);
    }
    return static_cast<std::uint32_t>(gid);
}

std::uint32_t gid(const Json& node, const char* key) { return node.contains(key) ? to_gid(member(node, key)) : 0; }

/// Tiled 1.9 wrote `class` where earlier and later versions write `type`.
std::string class_of(const Json& node) {
    std::string name = name_in(node, "class");
    return name.empty() ? name_in(node, "type") : name;
}

/// As XML spells it, which is nothing for a property with members.
std::string property_text(const Json& value) {
    if (value.is_string()) return fold(value.get_ref<const std::string&>());
    if (value.is_boolean()) return value == true ? "true" : "false";
    return value.is_number() ? fmt::format("{}", value.get<double>()) : "";
}

Properties read_properties(const Json& owner) {
    Properties properties;
    for (const Json& property : list(owner, "properties")) {
        properties[name_in(property, "name")] = property_text(member(property, "value"));
    }
    return properties;
}

Object read_object(const Json& node) {
    Object object{.id = integer(node, "id")};
    within(fmt::format("object {}", object.id), [&] {
        object.name = name_in(node, "name");
        object.class_name = class_of(node);
        object.template_path = text_in(node, "template");
        object.position = point(node, "x", "y");
        object.size = point(node, "width", "height");
        object.rotation = optional_number(node, "rotation");
        object.gid = without_flips(gid(node, "gid"));
        object.properties = read_properties(node);
        for (const auto& [name, shape] : shape_names) {
            const Json& child = member(node, name);
            if (child.is_null() || child == false) continue;
            object.shape = shape;
            if (!child.is_array()) continue;
            for (const Json& corner : child) object.points.push_back(point(corner, "x", "y"));
        }
    });
    return object;
}

Tileset read_tileset(const Json& node) {
    Tileset tileset{.object_alignment = name_in(node, "objectalignment"),
                    .tile_size = point(node, "tilewidth", "tileheight"),
                    .tile_offset = point(member(node, "tileoffset"), "x", "y")};
    for (const Json& tile : list(node, "tiles")) {
        const Point size =
            tile.contains("width") ? point(tile, "width", "height") : point(tile, "imagewidth", "imageheight");
        tileset.tiles[gid(tile, "id")] = {class_of(tile), read_properties(tile), size};
    }
    return tileset;
}

void add_tileset(const Json& node, Tilesets& tilesets) {
    tilesets[gid(node, "firstgid")] = {std::string(text_in(node, "source")), read_tileset(node)};
}

Chunk read_chunk(const Json& node, const TileFormat& format, Budget& budget) {
    const TileRect area{integer(node, "x"), integer(node, "y"), integer(node, "width"), integer(node, "height")};
    if (member(node, "data").is_null()) refuse_map("the tile data is missing");
    if (format.encoding == "base64") return decode_base64(area, text_in(node, "data"), format.compression, budget);
    if (!format.encoding.empty() && format.encoding != "csv") {
        refuse_map("the encoding {} is not csv or base64", quote(format.encoding));
    }
    ChunkBuilder chunk(area);
    for (const Json& tile : list(node, "data")) chunk.add(to_gid(tile));
    return chunk.finish();
}

std::vector<Chunk> read_chunks(const Json& layer, Budget& budget) {
    const TileFormat format{name_in(layer, "encoding"), name_in(layer, "compression")};
    if (list(layer, "chunks").is_null()) return {read_chunk(layer, format, budget)};
    std::vector<Chunk> chunks;
    for (const Json& chunk : list(layer, "chunks")) chunks.push_back(read_chunk(chunk, format, budget));
    return chunks;
}

Layer read_layer(const Json& node, Point offset, Budget& budget) {
    Layer layer{.name = name_in(node, "name"), .offset = offset, .holds_tiles = name_in(node, "type") == "tilelayer"};
    within("layer " + quote(layer.name), [&] {
        if (layer.holds_tiles) layer.chunks = read_chunks(node, budget);
        for (const Json& object : list(node, "objects")) {
            budget.spend_on_object();
            layer.objects.push_back(read_object(object));
        }
    });
    return layer;
}

void read_group(const Json& group, Point group_offset, int depth, Map& map, Budget& budget) {
    validate_group_depth(depth);
    for (const Json& node : list(group, "layers")) {
        const std::string kind = name_in(node, "type");
        const Point offset = group_offset + point(node, "offsetx", "offsety");
        if (kind == "group") {
            read_group(node, offset, depth + 1, map, budget);
        } else if (kind == "tilelayer" || kind == "objectgroup") {
            map.layers.push_back(read_layer(node, offset, budget));
        } else if (kind != "imagelayer") {
            refuse_map("layer {} is of the unknown type {}", quote(name_in(node, "name")), quote(kind));
        }
    }
}

Map parse_map(std::string_view text, Budget& budget) {
    const Json root = parse_root(text);
    if (!root.contains("layers")) refuse_map("this is not a Tiled map: it has no layers");
    Map map{.width = integer(root, "width"),
            .height = integer(root, "height"),
            .tile_size = point(root, "tilewidth", "tileheight"),
            .infinite = flag(root, "infinite")};
    validate_header(map, name_in(root, "orientation"));
    map.properties = read_properties(root);
    for (const Json& tileset : list(root, "tilesets")) add_tileset(tileset, map.tilesets);
    read_group(root, {}, 0, map, budget);
    return map;
}

Tileset parse_tileset(std::string_view text) {
    const Json root = parse_root(text);
    if (!root.contains("tilewidth") || root.contains("layers")) refuse_map("this is not a Tiled tileset");
    return read_tileset(root);
}

Template parse_template(std::string_view text) {
    const Json root = parse_root(text);
    if (member(root, "object").is_null()) refuse_map("the template has no object");
    Template result{read_object(member(root, "object"))};
    if (root.contains("tileset")) add_tileset(member(root, "tileset"), result.tilesets);
    return result;
}

}  // namespace

const Syntax json_syntax{parse_map, parse_tileset, parse_template};

}  // namespace scrump::tiled
