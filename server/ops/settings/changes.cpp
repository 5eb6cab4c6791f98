#include "server/ops/settings/changes.hpp"

#include "server/ops/settings/room_tables.hpp"
#include "server/ops/settings/setting_table.hpp"

namespace scrump::server {
namespace {

std::vector<int> room_sizes(const Settings& settings, int most_rooms) {
    std::vector<int> sizes;
    for (const RoomSettings& room : rooms_of(settings)) sizes.insert(sizes.end(), room.count, room.max_players);
    sizes.resize(most_rooms);
    return sizes;
}

/// Their sizes apart, which need a restart.
bool have_same_tables(const Settings& before, const Settings& now) {
    const auto live_parts = [](std::vector<RoomSettings> rooms) {
        for (RoomSettings& room : rooms) room.max_players = 0;
        return rooms;
    };
    return live_parts(before.room_tables) == live_parts(now.room_tables);
}

bool needs_restart_for(const Setting& setting, const Settings& at_start, const Settings& now) {
    if (setting.key == "max_players") {
        const int rooms = std::min(at_start.rooms, now.rooms);
        return room_sizes(at_start, rooms) != room_sizes(now, rooms);
    }
    // The default follows the machine, and is no change of the host's.
    const bool was_chosen = at_start.origins.contains(setting.key) || now.origins.contains(setting.key);
    return (was_chosen || setting.key != "threads") && setting.get(at_start) != setting.get(now);
}

}  // namespace

SettingChanges compare_settings(const Settings& at_start, const Settings& before, const Settings& now) {
    SettingChanges changes;
    for (const Setting& setting : setting_table()) {
        if (setting.needs_restart) {
            if (needs_restart_for(setting, at_start, now)) changes.need_restart.push_back(setting.key);
        } else if (setting.get(before) != setting.get(now)) {
            changes.in_force.push_back(setting.key);
        }
    }
    if (before.tuning != now.tuning) changes.in_force.emplace_back("tuning");
    if (!have_same_tables(before, now)) changes.in_force.emplace_back("room");
    return changes;
}

}  // namespace scrump::server
