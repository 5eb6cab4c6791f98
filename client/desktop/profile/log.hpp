#pragma once

#include <string>
#include <string_view>

namespace scrump::desktop {

/// Sends the log to stderr, from this level up: debug, info, warn or error.
void start_log(const std::string& level);

/// What the window shows, as in "screen: title", for tests and bug reports. It is logged at the debug level.
void log_shown(std::string_view what, std::string_view text);
void log_info(std::string_view message);
void log_warning(std::string_view message);
void log_error(std::string_view message);

}  // namespace scrump::desktop
