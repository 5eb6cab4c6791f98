#include "server/ops/hosting/configuration.hpp"

#include <fmt/format.h>

#include "server/ops/settings/room_tables.hpp"
#include "server/ops/storage/data_folder.hpp"
#include "shared/map/tiled/load_map.hpp"

namespace scrump::server {
namespace {

/// Reads each map once, however many rooms play it.
class MapReader {
public:
    explicit MapReader(std::vector<MapFlaw>& flaws) : flaws_(flaws) {}

    std::vector<Arena> rotation(const std::vector<std::string>& maps) {
        std::vector<Arena> arenas;
        arenas.reserve(maps.size());
        for (const std::string& map : maps) arenas.push_back(read(map));
        return arenas;
    }

private:
    const Arena& read(const std::string& map) {
        if (const auto known = arenas_.find(map); known != arenas_.end()) return known->second;
        LoadedMap loaded = load_map(map);
        for (const std::string& flaw : loaded.warnings) flaws_.push_back({map, flaw});
        return arenas_[map] = std::move(loaded.arena);
    }

    std::vector<MapFlaw>& flaws_;
    std::map<std::string, Arena> arenas_;
};

}  // namespace

Configuration load_configuration(Settings settings) {
    Configuration loaded{.game = {.name = settings.name,
                                  .main_password = settings.password,
                                  .motd = settings.motd,
                                  .idle_kick_seconds = settings.idle_kick_seconds,
                                  .restart_wait_seconds = settings.restart_wait_seconds,
                                  .reserved_keys = {settings.reserved_keys.begin(), settings.reserved_keys.end()}},
                         .access = read_access_files(settings.ban_file, settings.allow_file, settings.allow_list)};
    for (const net::PublicKey& key : settings.moderators) loaded.game.roles[key] = Role::moderator;
    MapReader maps(loaded.flaws);
    for (const RoomSettings& room : rooms_of(settings)) {
        loaded.game.rooms.push_back(
            {.count = room.count,
             .name = room.name,
             .password = room.password,
             .rotation = maps.rotation(room.maps),
             .tuning = room.tuning,
             .rules = {.mode = room.mode, .max_players = room.max_players, .round_seconds = room.round_seconds},
             .fill_bots = room.fill_bots,
             .reserved_places = room.reserved_places});
    }
    loaded.settings = std::move(settings);
    return loaded;
}

std::string check_configuration(const Settings& settings, const std::filesystem::path& folder) {
    const Configuration loaded = load_configuration(settings);
    check_data_folder(folder);
    if (settings.record) require_access(folder / "replays", true);

    std::string text;
    for (const std::string& name : settings.ignored_variables)
        text += "warning: " + quote(name) + " is not a setting\n";
    for (const auto& [map, flaw] : loaded.flaws)
        text += fmt::format("warning: the map {} has a flaw: {}\n", quote(map), quote(flaw));
    int locked = 0;
    for (const RoomConfig& room : loaded.game.rooms) locked += room.password.empty() ? 0 : room.count;
    return text + fmt::format("ok: {}, with {} of {} rooms behind a password, and its data in {}\n",
                              quote(settings.name), locked, settings.rooms, folder.string());
}

}  // namespace scrump::server
