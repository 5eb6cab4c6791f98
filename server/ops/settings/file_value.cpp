#include "server/ops/settings/file_value.hpp"

#include <algorithm>

namespace scrump::server {

const Setting* find_setting(std::string_view key) {
    const auto found = std::ranges::find(setting_table(), key, &Setting::key);
    return found == setting_table().end() ? nullptr : &*found;
}

void refuse_settings_under_tuning(const ConfigValue& parent, std::string_view heading) {
    const ConfigValue* tuning = parent.find("tuning");
    if (tuning == nullptr) return;
    for (const ConfigValue& stray : tuning->children) {
        if (find_setting(stray.key) == nullptr) continue;
        throw SettingError(stray.where + ": " + stray.key + " belongs above " + std::string(heading));
    }
}

}  // namespace scrump::server
