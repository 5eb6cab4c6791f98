#include "server/ops/settings/resolve.hpp"

#include <algorithm>

#include "server/ops/settings/file_value.hpp"
#include "server/ops/settings/print_config.hpp"
#include "server/ops/settings/room_tables.hpp"
#include "server/ops/settings/server_password.hpp"
#include "server/ops/settings/setting_table.hpp"
#include "shared/config/suggestion.hpp"
#include "shared/config/tuning_table.hpp"
#include "shared/map/tiled/load_map.hpp"
#include "shared/platform/threads.hpp"

namespace scrump::server {
namespace {

namespace fs = std::filesystem;
using List = std::vector<std::string>;

constexpr auto config_variable = "SCRUMP_CONFIG";

void settle_maps(List& maps, const fs::path& folder, const Environment& environment) {
    for (std::string& map : maps) map = map_from(folder, expanded(map, environment).string());
}

/// Makes the paths that a layer has just set mean what they meant there. `folder` is a config file's own.
void settle_paths(Settings& settings, const Settings& before, const fs::path& folder, const Environment& environment) {
    const auto settled = [&](const fs::path& path) {
        return path.empty() ? path : folder / expanded(path, environment);
    };
    for (const auto file : {&Settings::password_file, &Settings::ban_file, &Settings::allow_file}) {
        if (settings.*file != before.*file) settings.*file = settled(settings.*file);
    }
    if (settings.data_dir != before.data_dir) {
        const fs::path as_written = folder / settings.data_dir;
        const bool has_tilde = settings.data_dir.string().starts_with('~');
        if (has_tilde && *settings.data_dir.begin() != "~" && !fs::exists(as_written)) {
            throw SettingError(settings.origins.at("data_dir") + ": only ~/ is expanded, so give the whole path");
        }
        settings.data_dir = settled(settings.data_dir);
        settings.unexpanded_data_dir = settings.data_dir == as_written ? fs::path{} : as_written;
    }
    if (settings.maps != before.maps) settle_maps(settings.maps, folder, environment);
}

void apply_file(Settings& settings, const ConfigValue& file) {
    for (const ConfigValue& value : file.children) {
        if (value.key == "tuning" || value.key == "room") continue;
        if (value.key == "rooms" && value.kind != ConfigValue::Kind::scalar) {
            throw SettingError(value.where + ": rooms is a number; the table for each room is [[room]]");
        }
        const Setting* setting = find_setting(value.key);
        if (setting == nullptr) {
            throw SettingError(value.where + ": unknown setting " + quote(value.key) +
                               did_you_mean(value.key, keys_of(setting_table(), {"tuning"})));
        }
        set_from_file(settings, *setting, value);
    }
    refuse_settings_under_tuning(file, "[tuning]");
    settings.tuning = read_tuning(file, settings.tuning);
}

void check_variable_names(Settings& settings, const Environment& environment) {
    for (const auto& entry : environment) {
        const std::string& name = entry.first;
        if (!name.starts_with(variable_prefix) || name.starts_with(directory_variable_prefix)) continue;
        const auto is_named = [&](const Setting& setting) { return setting.variable() == name; };
        if (name == config_variable || std::ranges::any_of(setting_table(), is_named)) continue;
        refuse_misspelt_variable(name, variable_prefix, keys_of(setting_table(), {"config"}));
        settings.ignored_variables.push_back(name);
    }
}

void apply_environment(Settings& settings, const Environment& environment) {
    check_variable_names(settings, environment);
    for (const Setting& setting : setting_table()) {
        const std::string text = variable(environment, setting.variable());
        // Compose and systemd pass unset variables on as empty ones. An empty password is more likely a lost one.
        const bool counts_if_empty = setting.key.starts_with("password") && environment.contains(setting.variable());
        if (!text.empty() || counts_if_empty) set_from_text(settings, setting, setting.variable(), text);
    }
    constexpr auto sidecar_variable = "AGONES_SDK_HTTP_PORT";
    const std::string sidecar_port = variable(environment, sidecar_variable);
    if (sidecar_port.empty()) return;
    complain_as(sidecar_variable, [&] {
        const std::int64_t port = whole_number(sidecar_port);
        if (port < 1 || port > UINT16_MAX) throw std::invalid_argument("must be from 1 to 65535");
        settings.agones_port = static_cast<std::uint16_t>(port);
    });
}

void refuse_clashing_ports(const Settings& settings) {
    if (settings.leaderboard_port == 0 || settings.leaderboard_port != settings.http_port) return;
    if (settings.leaderboard_bind && settings.http_bind && settings.leaderboard_bind != settings.http_bind) return;
    throw SettingError("leaderboard_port must differ from http_port, which has the metrics and status too");
}

void refuse_clashing_ways_in(const Settings& settings) {
    if (settings.listed && !settings.directory) throw SettingError("public needs a directory to be listed in");
    if (settings.relay_only && !settings.directory) throw SettingError("relay_only needs a directory to relay through");
    if (settings.listed && settings.invite_only) {
        throw SettingError("public gives everyone the invite, so it cannot go with invite_only; use a password");
    }
    if (settings.relay_only && settings.port_mapping) {
        throw SettingError("relay_only hides this address, so it cannot go with port_mapping");
    }
}

/// Each port has its own, so that a second server needs no more than another --port.
fs::path default_data_dir(const Environment& environment, int port) {
    const fs::path base = user_data_folder(environment);
    return base / (port == net::default_port ? "server" : "server-" + std::to_string(port));
}

}  // namespace

Settings resolve_settings(const Flags& flags, const Environment& environment) {
    Settings settings{.maps = bundled_map_names(), .threads = platform::allowed_cpus()};
    const auto add_layer = [&](Layer layer, const fs::path& folder, const std::function<void()>& apply) {
        const Settings before = settings;
        apply();
        settle_paths(settings, before, folder, environment);
        settle_password(settings, before, layer);
    };

    std::string password_hidden_in;
    std::optional<ConfigValue> rooms;  // From the last file that has any.
    fs::path rooms_folder;
    settings.config_files = config_files(flags, variable(environment, config_variable), environment);
    for (const std::string& path : List(settings.config_files)) {
        const std::string text = read_config_text(path);
        if (text.find(hidden_password_line) != std::string::npos) password_hidden_in = path;
        const ConfigValue file = parse_config(text, path);
        const fs::path folder = fs::absolute(path).parent_path();
        add_layer(Layer::file, folder, [&] { apply_file(settings, file); });
        if (const ConfigValue* tables = file.find("room")) std::tie(rooms, rooms_folder) = std::tie(*tables, folder);
    }
    add_layer(Layer::environment, {}, [&] { apply_environment(settings, environment); });
    add_layer(Layer::flags, {}, [&] { apply_flags(settings, setting_table(), flags); });

    if (rooms) read_room_tables(settings, *rooms, [&](List& maps) { settle_maps(maps, rooms_folder, environment); });
    refuse_clashing_ports(settings);
    refuse_clashing_ways_in(settings);
    if (settings.password.empty()) refuse_lost_password(environment, password_hidden_in);
    if (settings.data_dir.empty()) settings.data_dir = default_data_dir(environment, settings.port);
    return settings;
}

Settings resolve_settings_to_reach_server(const Flags& flags, const Environment& environment) try {
    return resolve_settings(flags, environment);
} catch (const std::runtime_error&) {
    const std::string folder =
        flags.contains("data_dir") ? flags.at("data_dir").back() : variable(environment, "SCRUMP_DATA_DIR");
    if (folder.empty()) throw;
    return {.http_port = 0, .data_dir = expanded(folder, environment), .origins = {{"data_dir", "--data-dir"}}};
}

}  // namespace scrump::server
