#pragma once

#include "server/ops/settings/settings.hpp"
#include "shared/platform/environment.hpp"

namespace scrump::server {

using platform::Environment;

/// Lays each config file over the defaults, the environment over that, and the flags over all.
/// Throws SettingError or ConfigError, even for a bad value that a later layer would have replaced.
Settings resolve_settings(const Flags& flags, const Environment& environment);

/// For `admin` and `health`, which need only to find the server. If a flag or a variable gives its data folder, they
/// go on working while the config file is broken, as the server does.
Settings resolve_settings_to_reach_server(const Flags& flags, const Environment& environment);

}  // namespace scrump::server
