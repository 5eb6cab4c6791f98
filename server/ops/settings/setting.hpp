#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

#include "shared/net/endpoint.hpp"

// A program keeps its settings in a struct of its own, here called `Values`, and describes them in a table. One row
// gives a setting its flag, its variable, its key in the file, its help and its line in --print-config.
namespace scrump::server {

inline constexpr std::string_view variable_prefix = "SCRUMP_";
/// For the directory alone, where it shares its environment with a game server.
inline constexpr std::string_view directory_variable_prefix = "SCRUMP_DIRECTORY_";
inline constexpr int max_port = 65'535;

/// Bad usage or a bad setting. The message says which and where.
class SettingError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

using SettingValue = std::variant<bool, std::int64_t, std::string, std::vector<std::string>>;
/// The values given for each flag, by its key, as in "max_players".
using Flags = std::map<std::string, std::vector<std::string>>;
/// Where each setting that is not at its default came from, by its key: a flag, a variable or a file's line.
using Origins = std::map<std::string, std::string, std::less<>>;

struct SettingInfo {
    std::string key;
    std::string placeholder;
    std::string meaning;
    SettingValue usual;  ///< The default. Its alternative is the setting's type.

    template <typename Type>
    bool holds() const {
        return std::holds_alternative<Type>(usual);
    }
    /// "--max-players"
    std::string flag() const;
    /// "SCRUMP_MAX_PLAYERS"
    std::string variable(std::string_view prefix = variable_prefix) const;
};

template <typename Values>
struct BasicSetting : SettingInfo {
    std::function<SettingValue(const Values&)> get;
    /// Takes a value of its type. Throws std::invalid_argument with what is wrong, as in "must be from 1 to 8".
    std::function<void(Values&, const SettingValue&)> set;
    bool needs_restart = false;  ///< A reload leaves it as it was.
};

std::string toml_text(const SettingValue& value);
/// An address to listen on, as the settings spell it.
std::string bind_text(const std::optional<net::Ip>& bind);

/// The kinds of row. Each `read_` function throws as `BasicSetting::set` does.
namespace rows {

int read_number(std::int64_t value, int least, int most);
std::size_t read_choice(const std::string& word, std::span<const std::string_view> names);
std::string choices_text(std::span<const std::string_view> names);
std::optional<net::Ip> read_bind(const std::string& text);
std::filesystem::path read_folder(const std::string& folder);
inline std::string path_text(const std::filesystem::path& path) { return path.string(); }

/// A setting that is `Given` by the host, and stored as `read` returns it. `write` is the inverse.
template <typename Given, typename Values, typename Stored>
BasicSetting<Values> setting(const char* key, Stored Values::* member, std::string placeholder, std::string meaning,
                             auto read, auto write) {
    const auto get = [=](const Values& values) { return SettingValue{Given{write(values.*member)}}; };
    const auto set = [=](Values& values, const SettingValue& value) { values.*member = read(std::get<Given>(value)); };
    static const Values defaults;
    return {{key, std::move(placeholder), std::move(meaning), get(defaults)}, get, set};
}

template <typename Values>
BasicSetting<Values> number(const char* key, int Values::* member, int least, int most, const char* meaning) {
    const auto read = [=](std::int64_t value) { return read_number(value, least, most); };
    const std::string range = std::to_string(least) + ".." + std::to_string(most);
    return setting<std::int64_t>(key, member, range, meaning, read, std::identity{});
}

/// `names` must outlive the row.
template <typename Values, typename Enum>
BasicSetting<Values> choice(const char* key, Enum Values::* member, std::span<const std::string_view> names,
                            const char* meaning) {
    const auto read = [names](const std::string& word) { return static_cast<Enum>(read_choice(word, names)); };
    const auto write = [names](Enum value) { return names[static_cast<std::size_t>(value)]; };
    return setting<std::string>(key, member, choices_text(names), meaning, read, write);
}

template <typename Values>
BasicSetting<Values> address(const char* key, std::optional<net::Ip> Values::* member, const char* meaning) {
    return setting<std::string>(key, member, "IP", meaning, read_bind, bind_text);
}

}  // namespace rows
}  // namespace scrump::server
