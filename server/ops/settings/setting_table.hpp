#pragma once

#include <span>

#include "server/ops/settings/settings.hpp"

namespace scrump::server {

using Setting = BasicSetting<Settings>;

std::span<const Setting> setting_table();

/// A bundled map's name as it is, or else the path that `map` means when it is written in `folder`.
std::string map_from(const std::filesystem::path& folder, const std::string& map);

}  // namespace scrump::server
