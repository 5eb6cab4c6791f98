#include "server/ops/admin/map_command.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "server/ops/admin/arguments.hpp"
#include "server/ops/settings/setting_table.hpp"
#include "shared/game/level.hpp"
#include "shared/map/tiled/load_map.hpp"
#include "shared/text/lower_case.hpp"

namespace scrump::server {
namespace {

LoadedMap map_on_offer(const Setup& setup, const std::string& name) {
    std::set<std::string> names;
    for (const auto& room : setup.rooms) {
        for (const auto& map : room->rotation) {
            if (lower_case(map->level->arena.name) == lower_case(name)) return {map->level->arena};
            names.insert(lower_case(map->level->arena.name));
        }
    }
    for (const std::string& bundled : bundled_map_names()) {
        if (bundled == lower_case(name)) return load_map(bundled);
        names.insert(bundled);
    }
    throw std::invalid_argument(fmt::format("there is no map {}. These are: {}", quote(name), fmt::join(names, ", ")));
}

/// One for each room. Rooms with the same tuning share the map.
std::vector<ChangeMap> orders_for(const Setup& setup, const Arena& arena, std::optional<int> only_room) {
    std::vector<ChangeMap> orders;
    for (int room = 0; room < setup.room_count(); ++room) {
        if (only_room.value_or(room) != room) continue;
        const Tuning& tuning = setup.room(room).rotation.front()->level->tuning;
        const auto alike =
            std::ranges::find_if(orders, [&](const ChangeMap& order) { return order.map->level->tuning == tuning; });
        auto map = alike == orders.end() ? prepare_map(arena, tuning) : alike->map;
        orders.push_back({std::move(map), room});
    }
    return orders;
}

}  // namespace

SlowCommands::Work change_map(const AdminRequest& request, const Controls& controls, Log& log) {
    const std::shared_ptr<const Setup> setup = controls.setup();
    const bool by_admin = request.issuer.role == Role::admin;
    const auto room = by_admin ? number_at(request, 2, "ROOM", setup->room_count() - 1) : request.issuer.room;
    const std::string name = by_admin ? request.words[1] : line_from(request, 1);

    const auto play = [&controls, &log, name, room](const std::vector<ChangeMap>& orders,
                                                    const std::vector<std::string>& flaws) {
        for (const std::string& flaw : flaws) log.warning("map has a flaw", {{"map", name}, {"flaw", flaw}});
        for (const ChangeMap& order : orders) controls.command(order);
        return AdminReply{
            0, "Changed " + (room ? fmt::format("room {}", *room) : "every room") + " to " + quote(name) + '.'};
    };
    return [=, folder = request.working_folder] {
        const LoadedMap loaded = by_admin ? load_map(map_from(folder, name)) : map_on_offer(*setup, name);
        return std::bind_front(play, orders_for(*setup, loaded.arena, room), loaded.warnings);
    };
}

}  // namespace scrump::server
