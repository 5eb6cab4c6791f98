#include "server/ops/admin/arguments.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <charconv>
#include <span>

#include "server/ops/admin/ban_length.hpp"
#include "server/ops/logging/log_line.hpp"
#include "shared/text/user_text.hpp"

namespace scrump::server {

std::string line_from(const AdminRequest& request, std::size_t first) {
    auto line = fmt::to_string(fmt::join(std::span(request.words).subspan(first), " "));
    if (const auto problem = line_problem(line, max_chat_characters))
        throw std::invalid_argument("the text " + *problem);
    return line;
}

std::optional<int> number_at(const AdminRequest& request, std::size_t index, std::string_view name, int most) {
    if (index >= request.words.size()) return std::nullopt;
    const std::string& word = request.words[index];
    int number = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
    if (error != std::errc{} || end != word.data() + word.size() || number < 0 || number > most) {
        throw std::invalid_argument(fmt::format("{} must be from 0 to {}, not {}", name, most, quote(word)));
    }
    return number;
}

std::optional<std::int64_t> end_of_ban(const AdminRequest& request, std::int64_t banned_at, const std::string& reason) {
    if (request.ban_length) {
        const auto length = parse_ban_length(*request.ban_length);
        return length ? std::optional{banned_at + length->count()} : std::nullopt;
    }
    const std::string length = length_within(reason);
    if (length.empty()) return std::nullopt;
    throw std::invalid_argument(quote(length) + " would only be part of the reason, and the ban would never end. " +
                                "Say how long it lasts, as in --for 1h, or --for ever");
}

void refuse_vast_range(const net::IpRange& range) {
    constexpr int widest_usual_v4_prefix = 8;
    constexpr int widest_usual_v6_prefix = 24;
    if (range.prefix_bits >= (range.first.is_v4() ? widest_usual_v4_prefix : widest_usual_v6_prefix)) return;
    throw std::runtime_error(to_string(range) + " is much of the internet. If that is meant, add --yes");
}

std::string command_text(const AdminRequest& request) {
    return fmt::to_string(fmt::join(request.words, " ")) + (request.ban_length ? " --for " + *request.ban_length : "");
}

bool abbreviates(std::string_view text, std::string_view key) {
    constexpr std::size_t fewest_digits = 8;
    return text.size() >= fewest_digits && net::key_from_hex(key) && key.starts_with(text);
}

}  // namespace scrump::server
