#include "client/desktop/profile/log.hpp"

#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include "shared/text/user_text.hpp"

namespace scrump::desktop {
namespace {

/// Whatever a server or a file put into a message, it stays one line of text.
void write(spdlog::level::level_enum level, std::string_view message) {
    constexpr std::size_t longest_line = 1000;
    if (spdlog::should_log(level)) spdlog::log(level, "{}", clean_line(message, longest_line));
}

}  // namespace

void start_log(const std::string& level) {
    spdlog::set_default_logger(spdlog::stderr_logger_mt("scrump"));
    spdlog::set_pattern("%n: %l: %v");
    spdlog::set_level(spdlog::level::from_str(level));
}

void log_shown(std::string_view what, std::string_view text) {
    write(spdlog::level::debug, std::string{what} + ": " + std::string{text});
}
void log_info(std::string_view message) { write(spdlog::level::info, message); }
void log_warning(std::string_view message) { write(spdlog::level::warn, message); }
void log_error(std::string_view message) { write(spdlog::level::err, message); }

}  // namespace scrump::desktop
