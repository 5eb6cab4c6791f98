#include "tools/check_map.hpp"

#include <algorithm>
#include <iomanip>
#include <iostream>
#include <nlohmann/json.hpp>

#include "shared/map/map_error.hpp"
#include "shared/map/tiled/load_map.hpp"

namespace scrump {
namespace {

using Json = nlohmann::ordered_json;

const char* view_name(View view) { return view == View::side ? "side" : "top-down"; }

const char* material_name(Material material) {
    if (material == Material::soil) return "soil";
    return material == Material::ice ? "ice" : "mud";
}

Json describe(Vec2 point) { return {{"x", point.x.to_double()}, {"y", point.y.to_double()}}; }

Json describe(std::string_view class_name, Vec2 position) {
    Json object{{"class", class_name}};
    object.update(describe(position));
    return object;
}

Json describe(std::string_view class_name, const Rect& area) {
    Json object = describe(class_name, area.min);
    object["width"] = (area.max.x - area.min.x).to_double();
    object["height"] = (area.max.y - area.min.y).to_double();
    return object;
}

Json describe(const NpcRoute& npc) {
    Json object = describe(class_of(npc.kind).name, npc.points.front());
    if (class_of(npc.kind).can_be_timid) object["timid"] = npc.timid;
    for (const Vec2 point : npc.points) object["route"].push_back(describe(point));
    return object;
}

Json describe_objects(const Arena& arena) {
    Json objects = Json::array();
    for (const Vec2 spawn : arena.spawns) objects.push_back(describe("spawn", spawn));
    for (const Vec2 basket : arena.baskets) objects.push_back(describe("basket", basket));
    for (const Vec2 tree : arena.trees) objects.push_back(describe("tree", tree));
    for (const PickupPlace& pickup : arena.pickups) {
        objects.push_back(describe(class_of(pickup.kind).name, pickup.position));
    }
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

void print_count(std::string_view things, std::ptrdiff_t count) {
    std::cout << "  " << std::left << std::setw(15) << things << ' ' << count << '\n';
}

void print_summary(const Arena& arena) {
    std::cout << arena.name << ": " << view_name(arena.view) << " view, " << arena.width << " x " << arena.height
              << " tiles, " << arena.theme << " theme\n";
    print_count("solid tiles", std::ranges::count(arena.tiles, Tile::solid));
    print_count("platform tiles", std::ranges::count(arena.tiles, Tile::platform));
    print_count("spawns", std::ssize(arena.spawns));
    print_count("baskets", std::ssize(arena.baskets));
    print_count("trees", std::ssize(arena.trees));
    for (const PickupClass& pickup : pickup_classes) {
        print_count(pickup.plural, std::ranges::count(arena.pickups, pickup.kind, &PickupPlace::kind));
    }
    print_count("hideouts", std::ssize(arena.hideouts));
    for (const NpcClass& npc : npc_classes) {
        print_count(npc.plural, std::ranges::count(arena.npcs, npc.kind, &NpcRoute::kind));
    }
    print_count("surfaces", std::ssize(arena.surfaces));
    print_count("winds", std::ssize(arena.winds));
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
