#pragma once

#include <functional>
#include <span>
#include <variant>

#include "server/ops/settings/settings.hpp"

namespace scrump::server {

using SettingValue = std::variant<bool, std::int64_t, std::string, std::vector<std::string>>;

/// One row gives a setting its flag, its variable, its key in the file, its help and its line in --print-config.
struct Setting {
    std::string key;
    std::string placeholder;
    std::string meaning;
    /// The alternative that this returns is the setting's type.
    std::function<SettingValue(const Settings&)> get;
    /// Takes a value of that type. Throws std::invalid_argument with what is wrong, as in "must be from 1 to 8".
    std::function<void(Settings&, const SettingValue&)> set;
    bool needs_restart = false;  ///< A reload leaves it as it was.

    template <typename Type>
    bool holds() const {
        return std::holds_alternative<Type>(get(Settings{}));
    }
    std::string flag() const;      ///< "--max-players"
    std::string variable() const;  ///< "SCRUMP_MAX_PLAYERS"
};

std::span<const Setting> setting_table();

/// An address to listen on, as the settings spell it.
std::string bind_text(const std::optional<net::Ip>& bind);

/// A bundled map's name as it is, or else the path that `map` means when it is written in `folder`.
std::string map_from(const std::filesystem::path& folder, const std::string& map);

}  // namespace scrump::server
