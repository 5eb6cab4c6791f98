#pragma once

#include <chrono>
#include <optional>
#include <string>

namespace scrump::server {

inline constexpr std::chrono::days longest_ban{3650};

/// From `90s`, `30m`, `12h` or `7d`. Unset for `ever`. Throws std::invalid_argument.
std::optional<std::chrono::seconds> parse_ban_length(const std::string& text);

/// The part of a ban's reason that reads as a length of time, such as "1h", "2 days" or "a week". Empty if none does.
std::string length_within(const std::string& reason);

}  // namespace scrump::server
