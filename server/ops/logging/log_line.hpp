#pragma once

#include <array>
#include <chrono>
#include <concepts>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace scrump::server {

enum class LogLevel : std::uint8_t { debug, info, warning, error };
inline constexpr std::array<std::string_view, 4> log_level_names{"debug", "info", "warning", "error"};

enum class LogFormat : std::uint8_t { text, json };
inline constexpr std::array<std::string_view, 2> log_format_names{"text", "json"};

/// A named value in a log line. Whatever comes from outside the program goes in one of these.
struct LogField {
    LogField(const char* field_name, std::string_view text) : name(field_name), value(text), is_text(true) {}
    LogField(const char* field_name, std::integral auto number) : name(field_name), value(std::to_string(number)) {}

    const char* name;
    std::string value;
    bool is_text = false;
};

struct LogLine {
    std::chrono::system_clock::time_point time;
    LogLevel level = LogLevel::info;
    const char* message = "";  ///< The program's own fixed words, which scripts match.
    std::span<const LogField> fields;
};

/// One line of valid UTF-8, without its line end, whatever bytes the fields hold.
std::string format_line(const LogLine& line, LogFormat format);

/// A double-quoted string that JSON and TOML both read. What is not printable becomes U+FFFD.
std::string quote(std::string_view text);

}  // namespace scrump::server
