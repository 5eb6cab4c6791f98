#include "server/ops/admin/arguments.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <charconv>
#include <span>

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

bool abbreviates(std::string_view text, std::string_view key) {
    constexpr std::size_t fewest_digits = 8;
    return text.size() >= fewest_digits && net::key_from_hex(key) && key.starts_with(text);
}

}  // namespace scrump::server
