#pragma once

#include "server/ops/settings/setting.hpp"
#include "shared/config/config_file.hpp"
#include "shared/platform/environment.hpp"

// The three layers that any program's settings come from: files, the environment and flags. `Values` has a member
// `origins`, in which each layer notes what it set. All of these throw SettingError, which says where the fault is.
namespace scrump::server {

using platform::Environment;

/// Empty if unset.
std::string variable(const Environment& environment, const std::string& name);
/// Only a shell expands `~`, and not in a file, a unit or `--flag=~`.
std::filesystem::path expanded(const std::filesystem::path& path, const Environment& environment);
/// Where this user's programs keep their data by default.
std::filesystem::path user_data_folder(const Environment& environment);
/// In the order that they apply: the one that a variable names, if any, and then each --config.
std::vector<std::string> config_files(const Flags& flags, const std::string& from_variable,
                                      const Environment& environment);
/// For the variable `name`, which has `prefix` and names none of `keys`. Other programs may own variables with our
/// prefix, so only a near miss is an error.
void refuse_misspelt_variable(const std::string& name, std::string_view prefix, std::span<const std::string_view> keys);

/// These throw std::invalid_argument, for `complain_as`.
std::int64_t whole_number(const std::string& text);
SettingValue value_from_text(const SettingInfo& setting, const std::string& text);
SettingValue value_from_file(const SettingInfo& setting, const ConfigValue& value);
/// Runs `read`, and throws SettingError with `subject` before the text of any std::invalid_argument.
void complain_as(const std::string& subject, const std::function<void()>& read);

/// `line`, for --print-config, with where the setting came from.
std::string with_origin(const std::string& line, std::string_view key, const Origins& origins);

template <typename Values>
void set_from_file(Values& values, const BasicSetting<Values>& setting, const ConfigValue& value) {
    complain_as(value.where + ": " + value.key, [&] { setting.set(values, value_from_file(setting, value)); });
    values.origins[setting.key] = value.where;
}

/// `origin` is the variable's name, or the flag.
template <typename Values>
void set_from_text(Values& values, const BasicSetting<Values>& setting, const std::string& origin,
                   const std::string& text) {
    complain_as(origin, [&] { setting.set(values, value_from_text(setting, text)); });
    values.origins[setting.key] = origin;
}

template <typename Values>
void apply_flags(Values& values, std::span<const BasicSetting<Values>> table, const Flags& flags) {
    for (const BasicSetting<Values>& setting : table) {
        const auto given = flags.find(setting.key);
        if (given == flags.end()) continue;
        if (setting.template holds<std::vector<std::string>>()) {
            complain_as(setting.flag(), [&] { setting.set(values, given->second); });
            values.origins[setting.key] = setting.flag();
        } else {
            for (const std::string& text : given->second) set_from_text(values, setting, setting.flag(), text);
        }
    }
}

/// `more`, and then the table's keys.
template <typename Values>
std::vector<std::string_view> keys_of(std::span<const BasicSetting<Values>> table,
                                      std::vector<std::string_view> more = {}) {
    for (const BasicSetting<Values>& setting : table) more.emplace_back(setting.key);
    return more;
}

}  // namespace scrump::server
