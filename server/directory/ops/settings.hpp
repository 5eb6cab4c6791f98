#pragma once

#include "server/directory/core/config.hpp"
#include "server/ops/logging/log_line.hpp"
#include "server/ops/settings/setting.hpp"
#include "shared/directory/invite.hpp"

namespace scrump::directory {

inline constexpr std::int64_t bytes_per_kb = 1000;
inline constexpr std::int64_t bytes_per_gb = 1'000'000'000;

/// Everything that an operator can choose, already checked. settings.cpp gives each one's meaning and range.
struct Settings {
    std::optional<net::Ip> bind;  ///< Unset: every address.
    int port = default_port;
    std::optional<net::Address> public_address;  ///< Its port is 0 if that is the one listened on.
    std::optional<net::Ip> http_bind = net::Ip::v4(127, 0, 0, 1);
    int http_port = 7471;
    std::filesystem::path data_dir;
    int max_servers = Limits{}.servers;
    int max_servers_per_address = Limits{}.servers_per_address;
    int max_guests = Limits{}.guests;
    int max_guests_per_address = Limits{}.guests_per_address;
    int guest_kb_per_second = static_cast<int>(Limits{}.relay_bytes_per_second_each / bytes_per_kb);
    int relay_kb_per_second = static_cast<int>(Limits{}.relay_bytes_per_second / bytes_per_kb);
    int relay_gb_per_day = static_cast<int>(Limits{}.relay_bytes_per_day / bytes_per_gb);
    int receive_buffer = 8 << 20;
    server::LogLevel log_level = server::LogLevel::info;
    server::LogFormat log_format = server::LogFormat::text;

    server::Origins origins;
    std::vector<std::string> ignored_variables;

    Limits limits() const;
};

using Setting = server::BasicSetting<Settings>;
std::span<const Setting> setting_table();

/// The settings as a config file, with where each came from.
std::string config_text(const Settings& settings);

/// A host's name or IP address, with port 0 if it gives none. It has no character that JSON or HTML would escape.
/// Throws std::invalid_argument.
net::Address parse_public_address(std::string_view text);

}  // namespace scrump::directory
