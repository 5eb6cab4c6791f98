#include "server/directory/ops/resolve.hpp"

#include <algorithm>

#include "server/ops/settings/layers.hpp"
#include "server/ops/settings/setting_table.hpp"
#include "shared/config/suggestion.hpp"

namespace scrump::directory {
namespace {

using platform::Environment;
using server::directory_variable_prefix;
using server::variable_prefix;

constexpr std::array<std::string_view, 3> unshareable_keys{"port", "http_port", "config"};

bool names_one_of(const std::string& name, std::string_view prefix, std::span<const std::string_view> keys) {
    const auto is_named = [&](std::string_view key) {
        return server::SettingInfo{std::string(key)}.variable(prefix) == name;
    };
    return std::ranges::any_of(keys, is_named);
}

std::vector<std::string_view> own_keys() { return server::keys_of(setting_table(), {"config"}); }

bool is_only_for_a_game_server(const std::string& name) {
    return names_one_of(name, variable_prefix, server::keys_of(server::setting_table())) &&
           !names_one_of(name, variable_prefix, own_keys());
}

bool is_shared_with_a_game_server(const Environment& environment) {
    return std::ranges::any_of(environment, [](const auto& entry) {
        const auto& [name, value] = entry;
        if (!name.starts_with(variable_prefix) || value.empty()) return false;
        return name.starts_with(directory_variable_prefix) || is_only_for_a_game_server(name);
    });
}

/// The one to read, which may be unset. Compose and systemd pass unset variables on as empty ones.
std::string variable_for(const std::string& key, const Environment& environment) {
    const server::SettingInfo setting{key};
    std::string own = setting.variable(directory_variable_prefix);
    if (!server::variable(environment, own).empty()) return own;
    const bool is_the_servers =
        std::ranges::count(unshareable_keys, key) > 0 && is_shared_with_a_game_server(environment);
    return is_the_servers ? own : setting.variable();
}

void apply_environment(Settings& settings, const Environment& environment) {
    const std::vector<std::string_view> keys = own_keys();
    for (const auto& [name, value] : environment) {
        const auto prefix = name.starts_with(directory_variable_prefix) ? directory_variable_prefix : variable_prefix;
        if (!name.starts_with(prefix) || names_one_of(name, prefix, keys) || is_only_for_a_game_server(name)) continue;
        server::refuse_misspelt_variable(name, prefix, keys);
        settings.ignored_variables.push_back(name);
    }
    for (const Setting& setting : setting_table()) {
        const std::string name = variable_for(setting.key, environment);
        const std::string text = server::variable(environment, name);
        if (!text.empty()) server::set_from_text(settings, setting, name, text);
    }
}

void apply_file(Settings& settings, const std::string& path, const Environment& environment) {
    const ConfigValue file = read_config_file(path);
    for (const ConfigValue& value : file.children) {
        const auto setting = std::ranges::find(setting_table(), value.key, &Setting::key);
        if (setting == setting_table().end()) {
            const bool is_the_servers =
                std::ranges::count(server::keys_of(server::setting_table(), {"tuning", "room"}), value.key) > 0;
            const std::string hint = is_the_servers
                                         ? "; that is a game server's, and a directory needs a file of its own"
                                         : did_you_mean(value.key, server::keys_of(setting_table()));
            throw server::SettingError(value.where + ": unknown setting " + server::quote(value.key) + hint);
        }
        server::set_from_file(settings, *setting, value);
    }
    if (file.find("data_dir") != nullptr) {
        settings.data_dir =
            std::filesystem::absolute(path).parent_path() / server::expanded(settings.data_dir, environment);
    }
}

}  // namespace

Settings resolve_settings(const server::Flags& flags, const Environment& environment) {
    Settings settings;
    const std::string from_variable = server::variable(environment, variable_for("config", environment));
    for (const std::string& path : server::config_files(flags, from_variable, environment)) {
        apply_file(settings, path, environment);
    }
    apply_environment(settings, environment);
    server::apply_flags(settings, setting_table(), flags);
    settings.data_dir = settings.data_dir.empty() ? server::user_data_folder(environment) / "directory"
                                                  : server::expanded(settings.data_dir, environment);
    return settings;
}

std::filesystem::path resolve_data_folder(const server::Flags& flags, const Environment& environment) try {
    return resolve_settings(flags, environment).data_dir;
} catch (const std::runtime_error&) {
    const std::string folder = flags.contains("data_dir")
                                   ? flags.at("data_dir").back()
                                   : server::variable(environment, variable_for("data_dir", environment));
    if (folder.empty()) throw;
    return server::expanded(folder, environment);
}

}  // namespace scrump::directory
