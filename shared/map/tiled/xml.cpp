#include <fmt/format.h>

#include <algorithm>
#include <pugixml.hpp>

#include "shared/map/refusal.hpp"
#include "shared/map/tiled/syntax.hpp"
#include "shared/map/tiled/tile_data.hpp"
#include "shared/map/tiled/values.hpp"

namespace scrump::tiled {
namespace {

using Node = pugi::xml_node;

Node parse_root(pugi::xml_document& document, std::string_view text, std::string_view kind) {
    const pugi::xml_parse_result result = document.load_buffer(text.data(), text.size());
    if (!result) {
        const auto line = 1 + std::ranges::count(text.substr(0, static_cast<std::size_t>(result.offset)), '\n');
        refuse_map("line {}: the XML is cut off or damaged ({})", line, result.description());
    }
    const Node root = document.document_element();
    if (root.name() != kind) refuse_map("this is not a Tiled {}: its root element is {}", kind, quote(root.name()));
    return root;
}

std::string name_in(Node node, const char* key) { return fold(node.attribute(key).value()); }

std::optional<double> optional_number(Node node, const char* key) {
    const pugi::xml_attribute attribute = node.attribute(key);
    return attribute ? std::optional(parse_number(key, attribute.value())) : std::nullopt;
}

double number(Node node, const char* key) { return optional_number(node, key).value_or(0); }
int integer(Node node, const char* key) { return checked_integer(key, number(node, key)); }
Point point(Node node, const char* x, const char* y) { return {number(node, x), number(node, y)}; }
std::uint32_t gid(Node node, const char* key) { return parse_gid(node.attribute(key).as_string("0")); }

/// Tiled 1.9 wrote `class` where earlier and later versions write `type`.
std::string class_of(Node node) {
    std::string name = name_in(node, "class");
    return name.empty() ? name_in(node, "type") : name;
}

Properties read_properties(Node owner) {
    Properties properties;
    for (const Node property : owner.child("properties").children("property")) {
        properties[name_in(property, "name")] = fold(property.attribute("value").as_string(property.child_value()));
    }
    return properties;
}

/// From "x,y x,y ...".
std::vector<Point> read_points(std::string_view text) {
    std::vector<Point> points;
    while (!(text = trim(text)).empty()) {
        const std::string_view pair = text.substr(0, text.find(' '));
        const std::size_t comma = pair.find(',');
        if (comma == std::string_view::npos) refuse_map("{} is not a point", quote(pair));
        points.push_back({parse_number("x", pair.substr(0, comma)), parse_number("y", pair.substr(comma + 1))});
        text.remove_prefix(pair.size());
    }
    return points;
}

Object read_object(Node node) {
    Object object{.id = integer(node, "id")};
    within(fmt::format("object {}", object.id), [&] {
        object.name = name_in(node, "name");
        object.class_name = class_of(node);
        object.template_path = node.attribute("template").value();
        object.position = point(node, "x", "y");
        object.size = point(node, "width", "height");
        object.rotation = optional_number(node, "rotation");
        object.gid = without_flips(gid(node, "gid"));
        object.properties = read_properties(node);
        for (const auto& [name, shape] : shape_names) {
            if (const Node child = node.child(name)) {
                object.shape = shape;
                object.points = read_points(child.attribute("points").value());
            }
        }
    });
    return object;
}

Tileset read_tileset(Node node) {
    Tileset tileset{.object_alignment = name_in(node, "objectalignment"),
                    .tile_size = point(node, "tilewidth", "tileheight"),
                    .tile_offset = point(node.child("tileoffset"), "x", "y")};
    for (const Node tile : node.children("tile")) {
        const Node picture = tile.attribute("width") ? tile : tile.child("image");
        tileset.tiles[gid(tile, "id")] = {class_of(tile), read_properties(tile), point(picture, "width", "height")};
    }
    return tileset;
}

Tilesets read_tilesets(Node owner) {
    Tilesets tilesets;
    for (const Node node : owner.children("tileset")) {
        tilesets[gid(node, "firstgid")] = {node.attribute("source").value(), read_tileset(node)};
    }
    return tilesets;
}

TileRect read_area(Node node) {
    return {integer(node, "x"), integer(node, "y"), integer(node, "width"), integer(node, "height")};
}

Chunk read_chunk(Node node, const TileRect& area, const TileFormat& format, Budget& budget) {
    if (format.encoding == "csv") return decode_csv(area, node.child_value());
    if (format.encoding == "base64") return decode_base64(area, node.child_value(), format.compression, budget);
    if (!format.encoding.empty()) refuse_map("the encoding {} is not csv or base64", quote(format.encoding));
    ChunkBuilder chunk(area);
    for (const Node tile : node.children("tile")) chunk.add(gid(tile, "gid"));
    return chunk.finish();
}

std::vector<Chunk> read_chunks(Node layer, bool infinite, Budget& budget) {
    const Node data = layer.child("data");
    if (!data) refuse_map("the tile data is missing");
    const TileFormat format{name_in(data, "encoding"), name_in(data, "compression")};
    std::vector<Chunk> chunks;
    for (const Node chunk : data.children("chunk"))
        chunks.push_back(read_chunk(chunk, read_area(chunk), format, budget));
    const bool unpainted = infinite && !data.first_child();
    if (chunks.empty() && !unpainted) chunks.push_back(read_chunk(data, read_area(layer), format, budget));
    return chunks;
}

Layer read_layer(Node node, Point offset, bool infinite, Budget& budget) {
    Layer layer{
        .name = name_in(node, "name"), .offset = offset, .holds_tiles = std::string_view(node.name()) == "layer"};
    within("layer " + quote(layer.name), [&] {
        if (layer.holds_tiles) layer.chunks = read_chunks(node, infinite, budget);
        for (const Node object : node.children("object")) {
            budget.spend_on_object();
            layer.objects.push_back(read_object(object));
        }
    });
    return layer;
}

void read_group(Node group, Point group_offset, int depth, Map& map, Budget& budget) {
    validate_group_depth(depth);
    for (const Node node : group.children()) {
        const std::string_view kind = node.name();
        if (kind != "group" && kind != "layer" && kind != "objectgroup") continue;
        const Point offset = group_offset + point(node, "offsetx", "offsety");
        if (kind == "group") {
            read_group(node, offset, depth + 1, map, budget);
        } else {
            map.layers.push_back(read_layer(node, offset, map.infinite, budget));
        }
    }
}

Map parse_map(std::string_view text, Budget& budget) {
    pugi::xml_document document;
    const Node root = parse_root(document, text, "map");
    Map map{.width = integer(root, "width"),
            .height = integer(root, "height"),
            .tile_size = point(root, "tilewidth", "tileheight"),
            .infinite = parse_boolean("infinite", root.attribute("infinite").as_string("0"))};
    validate_header(map, name_in(root, "orientation"));
    map.properties = read_properties(root);
    map.tilesets = read_tilesets(root);
    read_group(root, {}, 0, map, budget);
    return map;
}

Tileset parse_tileset(std::string_view text) {
    pugi::xml_document document;
    return read_tileset(parse_root(document, text, "tileset"));
}

Template parse_template(std::string_view text) {
    pugi::xml_document document;
    const Node root = parse_root(document, text, "template");
    if (!root.child("object")) refuse_map("the template has no object");
    return {read_object(root.child("object")), read_tilesets(root)};
}

}  // namespace

const Syntax xml_syntax{parse_map, parse_tileset, parse_template};

}  // namespace scrump::tiled
