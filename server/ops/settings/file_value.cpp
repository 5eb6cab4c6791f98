#include "server/ops/settings/file_value.hpp"

#include <algorithm>

namespace scrump::server {
namespace {

template <typename Type>
Type scalar(const ConfigValue& value, const char* problem) {
    if (const auto* found = std::get_if<Type>(&value.scalar)) return *found;
    throw std::invalid_argument(problem);
}

SettingValue from_file(const Setting& setting, const ConfigValue& value) {
    if (setting.holds<bool>()) return scalar<bool>(value, "must be true or false, without quotes");
    if (setting.holds<std::int64_t>()) return scalar<std::int64_t>(value, "must be a whole number, without quotes");
    if (setting.holds<std::string>()) return scalar<std::string>(value, "must be text in quotes");
    constexpr auto problem = "must be text in quotes, or a list of that";
    if (value.kind != ConfigValue::Kind::list) return std::vector<std::string>{scalar<std::string>(value, problem)};
    std::vector<std::string> items;
    for (const ConfigValue& item : value.children) items.push_back(scalar<std::string>(item, problem));
    return items;
}

}  // namespace

const Setting* find_setting(std::string_view key) {
    const auto found = std::ranges::find(setting_table(), key, &Setting::key);
    return found == setting_table().end() ? nullptr : &*found;
}

void set_from_file(Settings& settings, const Setting& setting, const ConfigValue& value) {
    complain_as(value.where + ": " + value.key, [&] { setting.set(settings, from_file(setting, value)); });
    settings.origins[value.key] = value.where;
}

void refuse_settings_under_tuning(const ConfigValue& parent, std::string_view heading) {
    const ConfigValue* tuning = parent.find("tuning");
    if (tuning == nullptr) return;
    for (const ConfigValue& stray : tuning->children) {
        if (find_setting(stray.key) == nullptr) continue;
        throw SettingError(stray.where + ": " + stray.key + " belongs above " + std::string(heading));
    }
}

void complain_as(const std::string& subject, const std::function<void()>& read) {
    try {
        read();
    } catch (const std::invalid_argument& problem) {
        throw SettingError(subject + ' ' + problem.what());
    }
}

}  // namespace scrump::server
