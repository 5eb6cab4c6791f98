#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

/// An enumeration's values and their names in the source, as the compiler spells them in a function's signature.
namespace scrump::test {

inline constexpr std::size_t max_enum_values = 64;

/// The signature ends in `= Enum::name]`, or in `= (Enum)9]` for a number with no name, which gives "".
template <auto value>
std::string spelling_of() {
    std::string_view text = __PRETTY_FUNCTION__;
    text.remove_prefix(text.find("value = "));
    text = text.substr(0, text.find_first_of(";]"));
    return text.find('(') == std::string_view::npos ? std::string(text.substr(text.rfind(':') + 1)) : "";
}

template <typename Enum, std::size_t... numbers>
std::array<std::string, sizeof...(numbers)> spellings_of(std::index_sequence<numbers...> /*numbers*/) {
    return {spelling_of<static_cast<Enum>(numbers)>()...};
}

template <typename Enum>
const std::string& name_of(Enum value) {
    static const auto names = spellings_of<Enum>(std::make_index_sequence<max_enum_values>());
    return names.at(static_cast<std::size_t>(value));
}

template <typename Enum>
std::vector<Enum> values_of() {
    std::vector<Enum> values;
    for (std::size_t number = 0; number < max_enum_values; ++number) {
        const auto value = static_cast<Enum>(number);
        if (!name_of(value).empty()) values.push_back(value);
    }
    return values;
}

}  // namespace scrump::test
