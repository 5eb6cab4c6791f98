#pragma once

#include <functional>

#include "server/ops/settings/settings.hpp"
#include "shared/config/config_file.hpp"

namespace scrump::server {

/// Sets `room_tables` and `rooms` from a file's `[[room]]` tables, once the top level is final. `settle_maps` is given
/// each list of maps as it was written. Throws SettingError or ConfigError.
void read_room_tables(Settings& settings, const ConfigValue& tables,
                      const std::function<void(std::vector<std::string>&)>& settle_maps);

/// The rooms as the top level alone describes them.
RoomSettings usual_rooms(const Settings& settings);

/// The tables, or else the usual rooms.
std::vector<RoomSettings> rooms_of(const Settings& settings);

}  // namespace scrump::server
