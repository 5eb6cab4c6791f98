#pragma once

#include <string>
#include <vector>

#include "shared/map/arena.hpp"

namespace scrump {

struct LoadedMap {
    Arena arena;
    std::vector<std::string> warnings;
};

/// Loads a bundled map by name, or else a Tiled file. Throws MapError.
LoadedMap load_map(const std::string& name_or_path);

/// In the order of the default rotation.
std::vector<std::string> bundled_map_names();

}  // namespace scrump
