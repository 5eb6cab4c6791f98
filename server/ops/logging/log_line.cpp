#include "server/ops/logging/log_line.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <algorithm>

#include "shared/text/user_text.hpp"

namespace scrump::server {
namespace {

constexpr std::size_t max_quoted_characters = 4096;

std::string timestamp(std::chrono::system_clock::time_point time) {
    const auto milliseconds = std::chrono::floor<std::chrono::milliseconds>(time.time_since_epoch()).count();
    return fmt::format("{:%FT%T}.{:03}Z", fmt::gmtime(std::time_t{milliseconds / 1000}), milliseconds % 1000);
}

bool is_plain_word(std::string_view text) {
    const auto plain = [](char c) { return c > ' ' && c <= '~' && c != '"' && c != '\\' && c != '='; };
    return !text.empty() && text.size() <= max_quoted_characters && std::ranges::all_of(text, plain);
}

}  // namespace

std::string quote(std::string_view text) {
    std::string quoted = "\"";
    for (const char c : clean_line(text, max_quoted_characters)) {
        if (c == '"' || c == '\\') quoted += '\\';
        quoted += c;
    }
    return quoted + '"';
}

std::string format_line(const LogLine& line, LogFormat format) {
    const auto level = log_level_names[static_cast<std::size_t>(line.level)];
    if (format == LogFormat::json) {
        auto text =
            fmt::format(R"({{"time":"{}","level":"{}","message":{})", timestamp(line.time), level, quote(line.message));
        for (const LogField& field : line.fields) {
            text += fmt::format(R"(,"{}":{})", field.name, field.is_text ? quote(field.value) : field.value);
        }
        return text + '}';
    }
    auto text = fmt::format("{} {:<7} {}", timestamp(line.time), level, line.message);
    for (const LogField& field : line.fields) {
        text += fmt::format(" {}={}", field.name, is_plain_word(field.value) ? field.value : quote(field.value));
    }
    return text;
}

}  // namespace scrump::server
