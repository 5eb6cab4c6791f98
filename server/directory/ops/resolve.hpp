#pragma once

#include "server/directory/ops/settings.hpp"
#include "shared/platform/environment.hpp"

namespace scrump::directory {

/// Lays each config file over the defaults, the environment over that, and the flags over all. Throws SettingError or
/// ConfigError.
///
/// A game server may have the same environment. So SCRUMP_DIRECTORY_PORT overrides SCRUMP_PORT, and so on. And where
/// some variable is for only one of the two programs, the plain ones that they cannot share are left to the server.
Settings resolve_settings(const server::Flags& flags, const platform::Environment& environment);

/// For `admin` and `health`. If a flag or a variable gives it, they go on working while the config file is broken.
std::filesystem::path resolve_data_folder(const server::Flags& flags, const platform::Environment& environment);

}  // namespace scrump::directory
