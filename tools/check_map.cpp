#include "tools/check_map.hpp"

#include <algorithm>
#include <iostream>
#include <nlohmann/json.hpp>

#include "shared/map/load_map.hpp"
#include "shared/map/map_error.hpp"

namespace scrump {
namespace {

using Json = nlohmann::ordered_json;

const char* view_name(View view) { return view == View::side ? "side" : "top-down"; }

const char* material_name(Material material) {
    if (material == Material::soil) return "soil";
    return material == Material::ice ? "ice" : "mud";
}

Json describe(Vec2 point) { return {{"x", point.x.to_double()}, {"y", point.y.to_double()}}; }

Json describe(const char* class_name, Vec2 position) {
    Json object{{"class", class_name}};
    object.update(describe(position));
    return object;
}

Json describe(const char* class_name, const Rect& area) {
    Json object = describe(class_name, area.min);
    object["width"] = (area.max.x - area.min.x).to_double();
    object["height"] = (area.max.y - area.min.y).to_double();
    return object;
}

Json describe(const NpcRoute& npc) {
    Json object = describe(npc.kind == NpcKind::dog ? "dog" : "keeper", npc.points.front());
    if (npc.kind == NpcKind::dog) object["timid"] = npc.timid;
    for (const Vec2 point : npc.points) object["route"].push_back(describe(point));
    return object;
}

Json describe_objects(const Arena& arena) {
    Json objects = Json::array();
    for (const Vec2 spawn : arena.spawns) objects.push_back(describe("spawn", spawn));
    for (const Vec2 basket : arena.baskets) objects.push_back(describe("basket", basket));
    for (const Vec2 tree : arena.trees) objects.push_back(describe("tree", tree));
    for (const Vec2 stick : arena.sticks) objects.push_back(describe("stick", stick));
    for (const Vec2 hideout : arena.hideouts) objects.push_back(describe("hideout", hideout));
    for (const NpcRoute& npc : arena.npcs) objects.push_back(describe(npc));
    for (const Surface& surface : arena.surfaces) {
        objects.emplace_back(describe("surface", surface.area))["material"] = material_name(surface.material);
    }
    for (const Wind& wind : arena.winds)
        objects.emplace_back(describe("wind", wind.area))["push"] = describe(wind.push);
    return objects;
}

void print_json(const LoadedMap& map) {
    const Arena& arena = map.arena;
    const Json report{{"name", arena.name},
                      {"theme", arena.theme},
                      {"view", view_name(arena.view)},
                      {"width", arena.width},
                      {"height", arena.height},
                      {"solid_tiles", std::ranges::count(arena.tiles, Tile::solid)},
                      {"platform_tiles", std::ranges::count(arena.tiles, Tile::platform)},
                      {"objects", describe_objects(arena)},
                      {"warnings", map.warnings}};
    std::cout << report.dump(2) << '\n';
}

void print_summary(const Arena& arena) {
    const auto dogs = std::ranges::count(arena.npcs, NpcKind::dog, &NpcRoute::kind);
    std::cout << arena.name << ": " << view_name(arena.view) << " view, " << arena.width << " x " << arena.height
              << " tiles, " << arena.theme << " theme\n"
              << "  solid tiles     " << std::ranges::count(arena.tiles, Tile::solid) << '\n'
              << "  platform tiles  " << std::ranges::count(arena.tiles, Tile::platform) << '\n'
              << "  spawns          " << arena.spawns.size() << '\n'
              << "  baskets         " << arena.baskets.size() << '\n'
              << "  trees           " << arena.trees.size() << '\n'
              << "  sticks          " << arena.sticks.size() << '\n'
              << "  hideouts        " << arena.hideouts.size() << '\n'
              << "  dogs            " << dogs << '\n'
              << "  keepers         " << std::ssize(arena.npcs) - dogs << '\n'
              << "  surfaces        " << arena.surfaces.size() << '\n'
              << "  winds           " << arena.winds.size() << '\n';
}

}  // namespace

int check_map(const std::string& map, bool json) {
    try {
        const LoadedMap loaded = load_map(map);
        for (const std::string& warning : loaded.warnings) std::cerr << "warning: " << warning << '\n';
        if (json) {
            print_json(loaded);
        } else {
            print_summary(loaded.arena);
        }
        return 0;
    } catch (const MapError& error) {
        std::cerr << "error: " << error.what() << '\n';
        return 2;
    }
}

}  // namespace scrump
