#pragma once

#include "server/ops/settings/settings.hpp"

namespace scrump::server {

/// What a reload finds. Both name settings by their keys.
struct SettingChanges {
    std::vector<std::string> in_force;      ///< Since the last reload.
    std::vector<std::string> need_restart;  ///< Since the start.
};

SettingChanges compare_settings(const Settings& at_start, const Settings& before, const Settings& now);

}  // namespace scrump::server
