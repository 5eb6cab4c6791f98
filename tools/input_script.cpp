#include "tools/input_script.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <cerrno>
#include <charconv>
#include <fstream>
#include <iterator>
#include <optional>
#include <span>
#include <sstream>
#include <string_view>
#include <system_error>

#include "shared/config/suggestion.hpp"
#include "shared/map/arena.hpp"
#include "shared/text/lower_case.hpp"
#include "shared/text/user_text.hpp"

namespace scrump {
namespace {

using Words = std::vector<std::string>;

/// In the order of Button.
constexpr std::array<std::string_view, 8> button_names{"left", "right", "up", "down", "jump", "dash", "swing", "throw"};
constexpr int most_ticks = 100'000'000;
constexpr std::size_t longest_line = 4096;

std::string shown(std::string_view word) { return '"' + clean_line(word, 40) + '"'; }

template <class Number>
std::optional<Number> number_in(std::string_view word) {
    Number value{};
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
    return error == std::errc{} && end == word.data() + word.size() ? std::optional(value) : std::nullopt;
}

Fixed coordinate_in(const std::string& word) {
    constexpr int margin = 512;  // A script may put the player off the map, to see what happens.
    constexpr int far_edge = max_map_tiles * tile_px + margin;
    const auto value = number_in<double>(word);
    const bool in_range = value && *value >= -margin && *value <= far_edge;
    if (!in_range) throw ScriptError(fmt::format("{} is not a position from {} to {}", shown(word), -margin, far_edge));
    return Fixed::from_double(*value);
}

Hold hold_in(const Words& words) {
    const auto ticks = number_in<int>(words.front());
    if (!ticks || *ticks < 0 || *ticks > most_ticks) {
        throw ScriptError(fmt::format("a line starts with a number of ticks up to {}, with place or with give, not {}",
                                      most_ticks, shown(words.front())));
    }
    Hold hold{*ticks};
    for (const std::string& word : std::span(words).subspan(1)) {
        const auto found = std::ranges::find(button_names, word);
        if (found == button_names.end()) {
            throw ScriptError(fmt::format("{} is not one of the buttons {}{}", shown(word),
                                          fmt::join(button_names, " "), did_you_mean(word, button_names)));
        }
        hold.buttons = hold.buttons.with(static_cast<Button>(found - button_names.begin()));
    }
    return hold;
}

ScriptLine line_in(const Words& words) {
    if (words.front() == "place") {
        if (words.size() != 3) throw ScriptError("place takes an X and a Y");
        return Place{{coordinate_in(words[1]), coordinate_in(words[2])}};
    }
    if (words.front() != "give") return hold_in(words);
    if (words != Words{"give", "stick"}) throw ScriptError("the only thing to give is a stick");
    return GiveStick{};
}

Words words_in(std::string_view line) {
    if (line.starts_with("\xEF\xBB\xBF")) line.remove_prefix(3);
    if (line.ends_with('\r')) line.remove_suffix(1);
    if (line.find('\r') != std::string_view::npos) throw ScriptError("lines must end with LF or CRLF, not CR alone");
    std::istringstream stream(lower_case(std::string{line.substr(0, line.find('#'))}));
    return {std::istream_iterator<std::string>(stream), {}};
}

}  // namespace

std::vector<ScriptLine> read_input_script(const std::string& path) {
    std::ifstream file(path, std::ios::binary);
    std::vector<ScriptLine> script;
    std::array<char, longest_line + 1> line{};
    int number = 1;
    for (; file.getline(line.data(), line.size()); ++number) {
        try {
            const Words words = words_in({line.data(), static_cast<std::size_t>(file.gcount()) - (file.eof() ? 0 : 1)});
            if (!words.empty()) script.push_back(line_in(words));
        } catch (const ScriptError& error) {
            throw ScriptError(fmt::format("{}:{}: {}", path, number, error.what()));
        }
    }
    if (!file.is_open() || file.bad()) {
        throw ScriptError(fmt::format("{}: cannot be read: {}", path, std::generic_category().message(errno)));
    }
    if (!file.eof())
        throw ScriptError(fmt::format("{}:{}: the line is longer than {} bytes", path, number, longest_line));
    return script;
}

}  // namespace scrump
