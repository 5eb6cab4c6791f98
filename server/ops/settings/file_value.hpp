#pragma once

#include "server/ops/settings/layers.hpp"
#include "server/ops/settings/setting_table.hpp"
#include "shared/config/config_file.hpp"

namespace scrump::server {

/// The table's row for a key of a config file, or null.
const Setting* find_setting(std::string_view key);

/// Adding a line to the end of a file is the natural slip, and TOML files it under the last table. Throws SettingError
/// if `parent` has a tuning table with such a line. `heading` is that table's.
void refuse_settings_under_tuning(const ConfigValue& parent, std::string_view heading);

}  // namespace scrump::server
