#pragma once

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <filesystem>
#include <fstream>
#include <sstream>

#include "tests/shared/map/map_bundle.hpp"

/// The small map that these tests share. Its forms, as Tiled saves them, are also the fuzzers' seeds.
namespace scrump::test {

inline const std::filesystem::path farm_forms = "tests/fuzz/maps/seeds/fuzz_tiled_reader";

inline std::string contents_of(const std::filesystem::path& path) {
    std::ostringstream contents;
    contents << std::ifstream(path, std::ios::binary).rdbuf();
    return contents.str();
}

inline std::string form(const std::string& name) { return contents_of(farm_forms / ("form-" + name)); }

inline Vec2 at(double x, double y) { return {Fixed::from_double(x), Fixed::from_double(y)}; }

/// What every form must give.
inline Arena farm() {
    Arena arena{.name = "farm",
                .theme = "frost",
                .width = 12,
                .height = 7,
                .spawns = {at(24, 96), at(160, 80)},
                .baskets = {at(40.5, 96)},
                .trees = {at(88, 48)},
                .pickups = {{PickupKind::stick, at(72, 48)}},
                .hideouts = {at(136, 96)},
                .npcs = {{NpcKind::dog, true, {at(64, 96), at(112, 96)}},
                         {NpcKind::keeper, false, {at(128, 96), at(112, 96), at(96, 48)}}},
                .surfaces = {{{at(48, 96), at(80, 112)}, Material::ice}},
                .winds = {{{at(16, 16), at(80, 48)}, at(120.5, -40)}}};
    constexpr std::string_view picture =
        "............"
        "#..........#"
        "#..........#"
        "#...===....#"
        "#..........#"
        "#........###"
        "############";
    for (const char tile : picture) {
        arena.tiles.push_back(tile == '#' ? Tile::solid : (tile == '=' ? Tile::platform : Tile::empty));
    }
    return arena;
}

/// Replaces the first `from`, which must be there.
inline std::string edited(std::string text, std::string_view from, std::string_view to) {
    return text.replace(text.find(from), from.size(), to);
}

inline std::string with_objects(const std::string& objects, const std::string& map = form("tmx-csv")) {
    return edited(map, "</objectgroup>", objects + "</objectgroup>");
}

inline std::string with_layers(const std::string& layers, const std::string& map = form("tmx-csv")) {
    return edited(map, "</map>", layers + "</map>");
}

inline std::string repeated(std::string_view text, std::size_t times) {
    std::string all;
    while (times-- > 0) all += text;
    return all;
}

/// The message with which `step` refuses a map.
template <typename Step>
std::string refusal_of(const Step& step) {
    try {
        step();
    } catch (const MapError& error) {
        return error.what();
    }
    return "(accepted)";
}

}  // namespace scrump::test
