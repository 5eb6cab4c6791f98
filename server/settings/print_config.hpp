#pragma once

#include <string>

#include "server/settings/setting_table.hpp"

namespace scrump::server {

/// The settings in force as a config file, with where each came from. The password is left out.
std::string config_text(const Settings& settings);

std::string toml_text(const SettingValue& value);

}  // namespace scrump::server
