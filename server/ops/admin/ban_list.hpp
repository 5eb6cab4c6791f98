#pragma once

#include <chrono>
#include <span>
#include <vector>

#include "server/admission/bans.hpp"
#include "server/ops/storage/records.hpp"
#include "server/rooms/server_config.hpp"

namespace scrump::server {

/// The bans as the game checks them.
Bans in_force(std::span<const Ban> bans);

/// A whole key or an IP address in its one stored spelling. Unset if `text` is neither.
std::optional<std::string> ban_target(const std::string& text);

/// Whether `text` is the start of this key, and long enough not to be so by chance.
bool abbreviates(std::string_view text, std::string_view key);

/// From `90s`, `30m`, `12h` or `7d`. Unset for `ever`. Throws std::invalid_argument.
std::optional<std::chrono::seconds> parse_ban_length(const std::string& text);

/// The part of a ban's reason that reads as a length of time, such as "1h", "2 days" or "a week". Empty if none does.
std::string length_within(const std::string& reason);

}  // namespace scrump::server
