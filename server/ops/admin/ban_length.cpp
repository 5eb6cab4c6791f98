#include "server/ops/admin/ban_length.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <stdexcept>

#include "server/ops/logging/log_line.hpp"
#include "shared/text/lower_case.hpp"

namespace scrump::server {

namespace {

constexpr std::int64_t minute = 60;
constexpr std::int64_t hour = 60 * minute;
constexpr std::int64_t day = 24 * hour;
constexpr std::int64_t longest_ban_seconds = std::chrono::seconds{longest_ban}.count();

/// As in "an hour" or "two weeks". `text` is in lower case.
std::string length_in_words(const std::string& text) {
    const std::string padded = ' ' + text + ' ';
    for (const std::string count : {"a", "an", "one", "two", "three", "five", "ten"}) {
        for (const char* unit : {"minute", "hour", "day", "week", "month", "year"}) {
            for (const std::string& length : {count + ' ' + unit, count + ' ' + unit + 's'}) {
                const std::size_t at = padded.find(' ' + length);
                if (at == padded.npos) continue;
                const char next = padded[at + 1 + length.size()];
                if (next < 'a' || next > 'z') return length;
            }
        }
    }
    return "";
}

}  // namespace

std::optional<std::chrono::seconds> parse_ban_length(const std::string& text) {
    if (text == "ever") return std::nullopt;
    std::int64_t count = 0;
    const char* const rest = std::from_chars(text.data(), text.data() + text.size(), count).ptr;
    const std::string unit = lower_case(rest);
    const std::int64_t seconds = unit == "s" ? 1 : unit == "m" ? minute : unit == "h" ? hour : unit == "d" ? day : 0;
    if (seconds == 0 || count < 1 || count > longest_ban_seconds / seconds) {
        throw std::invalid_argument("a ban's length must be like 90s, 30m, 12h or 7d, up to 3650d, or ever; not " +
                                    quote(text));
    }
    return std::chrono::seconds{count * seconds};
}

std::string length_within(const std::string& reason) {
    constexpr std::array<std::string_view, 17> units{"s", "sec", "second", "m",  "min",  "minute", "h", "hr",  "hour",
                                                     "d", "day", "w",      "wk", "week", "month",  "y", "year"};
    constexpr auto digits = "0123456789";
    // Other games take a bare number there for minutes.
    if (reason.find_first_not_of(digits) == reason.npos) return reason;
    const std::string text = lower_case(reason) + '.';
    for (std::size_t start = text.find_first_of(digits); start != text.npos;) {
        const std::size_t unit_start = text.find_first_not_of(' ', text.find_first_not_of(digits, start));
        const std::size_t end = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz", unit_start);
        std::string unit = text.substr(unit_start, end - unit_start);
        if (unit.size() > 2 && unit.ends_with('s')) unit.pop_back();
        const bool starts_a_word = start == 0 || text[start - 1] < 'a' || text[start - 1] > 'z';
        if (starts_a_word && std::ranges::count(units, unit) > 0) return reason.substr(start, end - start);
        start = text.find_first_of(digits, end);
    }
    return length_in_words(text);
}

}  // namespace scrump::server
