#include "shared/text/user_text.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>

namespace scrump {
namespace {

constexpr utf8proc_int32_t invalid = -1;

/// Removes the first character, or the first byte if that starts none.
utf8proc_int32_t pop_character(std::string_view& text) {
    utf8proc_int32_t character = invalid;
    const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                         static_cast<utf8proc_ssize_t>(text.size()), &character);
    text.remove_prefix(length > 0 ? static_cast<std::size_t>(length) : 1);
    return length > 0 ? character : invalid;
}

bool is_control(utf8proc_int32_t character) {
    const auto category = utf8proc_category(character);
    const bool overrides_direction =
        (character >= 0x202A && character <= 0x202E) || (character >= 0x2066 && character <= 0x2069);
    return category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP ||
           overrides_direction;
}

/// Unicode counts the Hangul fillers as letters, but also as ignorable.
bool is_visible(utf8proc_int32_t character) {
    constexpr utf8proc_int32_t blank_braille = 0x2800;
    constexpr std::array unseen_alone{UTF8PROC_CATEGORY_ZS, UTF8PROC_CATEGORY_CF, UTF8PROC_CATEGORY_MN,
                                      UTF8PROC_CATEGORY_ME};
    return utf8proc_get_property(character)->ignorable == 0 && character != blank_braille &&
           std::ranges::count(unseen_alone, utf8proc_category(character)) == 0;
}

}  // namespace

std::optional<std::string> line_problem(std::string_view text, std::size_t max_characters) {
    for (std::size_t count = 1; !text.empty(); ++count) {
        const auto character = pop_character(text);
        if (character == invalid) return "is not valid UTF-8";
        if (is_control(character)) return "contains a control character";
        if (count > max_characters) return "is longer than " + std::to_string(max_characters) + " characters";
    }
    return std::nullopt;
}

std::optional<std::string> name_problem(std::string_view name) {
    if (auto problem = line_problem(name, max_name_characters)) return problem;
    while (!name.empty()) {
        if (is_visible(pop_character(name))) return std::nullopt;
    }
    return "is empty";
}

std::string clean_line(std::string_view text, std::size_t max_characters) {
    std::string line;
    for (std::size_t count = 0; !text.empty() && count < max_characters; ++count) {
        const std::string_view before = text;
        const auto character = pop_character(text);
        const bool usable = character != invalid && !is_control(character);
        line += usable ? before.substr(0, before.size() - text.size()) : "\xEF\xBF\xBD";
    }
    return line;
}

std::string composed(std::string_view text) {
    utf8proc_uint8_t* result = nullptr;
    const auto length = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &result,
                                     UTF8PROC_COMPOSE);
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(result, std::free);
    return length < 0 ? std::string(text) : std::string(result, result + length);
}

}  // namespace scrump
