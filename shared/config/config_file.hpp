#pragma once

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace scrump {

inline constexpr std::size_t max_config_bytes = std::size_t{1} << 20;

/// A config file that cannot be used. The message names the file, the line if there is one, and the cause.
class ConfigError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A TOML value as plain data, so that only one source file compiles the TOML library.
struct ConfigValue {
    enum class Kind : std::uint8_t { scalar, list, table };

    std::string key;    ///< Empty for an item of a list.
    std::string where;  ///< "file:line", to start an error with.
    Kind kind = Kind::scalar;
    /// Empty for a list, a table, a date or a time.
    std::variant<std::monostate, bool, std::int64_t, double, std::string> scalar;
    std::vector<ConfigValue> children;  ///< A list's items or a table's keys, in the file's order.

    /// The child with this key, or null.
    const ConfigValue* find(std::string_view child_key) const;
};

/// Throws ConfigError.
std::string read_config_text(const std::string& path);
/// Throws ConfigError if it is past the limit, and so was not read whole, or is UTF-16.
void check_config_text(std::string_view text, const std::string& name);

/// The file's top-level table. Throws ConfigError.
ConfigValue read_config_file(const std::string& path);
/// The same, for text that is already in memory. `name` stands for the file in errors.
ConfigValue parse_config(std::string_view text, const std::string& name);

}  // namespace scrump
