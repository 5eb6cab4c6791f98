#pragma once

#include "server/ops/admin/access_lists.hpp"
#include "server/ops/settings/settings.hpp"
#include "server/rooms/server_config.hpp"

namespace scrump::server {

struct MapFlaw {
    std::string map;
    std::string flaw;
};

/// The settings, and what the files that they name hold. A start, a reload and `--check-config` all load this.
struct Configuration {
    Settings settings;
    ServerConfig game;  ///< Without the key and the recorder.
    AccessFiles access;
    std::vector<MapFlaw> flaws;
};

/// It only reads. Throws MapError, ConfigError or SettingError.
Configuration load_configuration(Settings settings);

/// `--check-config`: returns what to print. `folder` is the data folder, which need not exist yet.
/// Throws as `load_configuration` does, and RefusedFile.
std::string check_configuration(const Settings& settings, const std::filesystem::path& folder);

}  // namespace scrump::server
