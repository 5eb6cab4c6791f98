#include "server/ops/settings/setting.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "server/ops/logging/log_line.hpp"
#include "shared/text/lower_case.hpp"

namespace scrump::server {

std::string SettingInfo::flag() const {
    std::string text = "--" + key;
    std::ranges::replace(text, '_', '-');
    return text;
}

std::string SettingInfo::variable(std::string_view prefix) const {
    std::string text = std::string(prefix) + key;
    for (char& letter : text) letter = static_cast<char>(std::toupper(letter));
    return text;
}

std::string toml_text(const SettingValue& value) {
    if (const auto* flag = std::get_if<bool>(&value)) return fmt::to_string(*flag);
    if (const auto* number = std::get_if<std::int64_t>(&value)) return fmt::to_string(*number);
    if (const auto* text = std::get_if<std::string>(&value)) return quote(*text);
    auto items = std::get<std::vector<std::string>>(value);
    for (std::string& item : items) item = quote(item);
    return fmt::format("[{}]", fmt::join(items, ", "));
}

std::string bind_text(const std::optional<net::Ip>& bind) { return bind ? to_string(*bind) : "*"; }

namespace rows {

int read_number(std::int64_t value, int least, int most) {
    if (value >= least && value <= most) return static_cast<int>(value);
    throw std::invalid_argument(fmt::format("must be from {} to {}, not {}", least, most, value));
}

std::size_t read_choice(const std::string& word, std::span<const std::string_view> names) {
    const auto found = std::ranges::find(names, lower_case(word));
    if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
    throw std::invalid_argument(fmt::format("must be one of {}, not {}", fmt::join(names, ", "), quote(word)));
}

std::string choices_text(std::span<const std::string_view> names) { return fmt::to_string(fmt::join(names, "|")); }

std::optional<net::Ip> read_bind(const std::string& text) {
    if (text == "*") return std::nullopt;
    if (text == "localhost") return net::Ip::v4(127, 0, 0, 1);
    const bool bracketed = text.starts_with('[') && text.ends_with(']');
    if (const auto ip = net::parse_ip(bracketed ? text.substr(1, text.size() - 2) : text)) return ip;
    throw std::invalid_argument("must be an IP address without a port, or * for every address, not " + quote(text));
}

std::filesystem::path read_folder(const std::string& folder) {
    if (folder.empty()) throw std::invalid_argument("is empty");
    return folder;
}

}  // namespace rows
}  // namespace scrump::server
