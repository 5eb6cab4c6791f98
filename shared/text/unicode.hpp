#pragma once

#include <string>
#include <string_view>

namespace scrump {

/// Bytes that are not UTF-8 become U+FFFD.
std::u32string from_utf8(std::string_view text);
std::string to_utf8(std::u32string_view text);

/// Joins each letter with the accents that follow it, where Unicode has one character for them.
std::u32string composed(std::u32string text);
/// A character's base letter and then its accents.
std::u32string decomposed(char32_t character);
bool is_combining_mark(char32_t character);

}  // namespace scrump
