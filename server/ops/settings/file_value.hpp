#pragma once

#include "server/ops/settings/setting_table.hpp"
#include "shared/config/config_file.hpp"

namespace scrump::server {

/// The table's row for a key of a config file, or null.
const Setting* find_setting(std::string_view key);

/// Sets it from the file, and notes where. Throws SettingError, which names the line.
void set_from_file(Settings& settings, const Setting& setting, const ConfigValue& value);

/// Adding a line to the end of a file is the natural slip, and TOML files it under the last table. Throws SettingError
/// if `parent` has a tuning table with such a line. `heading` is that table's.
void refuse_settings_under_tuning(const ConfigValue& parent, std::string_view heading);

/// Runs `read`, and makes a SettingError that starts with `subject` of any std::invalid_argument.
void complain_as(const std::string& subject, const std::function<void()>& read);

}  // namespace scrump::server
