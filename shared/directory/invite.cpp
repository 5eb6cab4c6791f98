#include "shared/directory/invite.hpp"

#include <algorithm>
#include <ranges>
#include <stdexcept>
#include <utility>
#include <vector>

namespace scrump::directory {
namespace {

constexpr std::string_view scheme = "scrump:";
/// Crockford's base 32, which leaves out the letters that are mistaken for others.
constexpr std::string_view alphabet = "0123456789abcdefghjkmnpqrstvwxyz";
constexpr std::size_t bits_per_character = 5;
constexpr std::size_t code_characters = sizeof(Code) * 8 / bits_per_character;
constexpr std::size_t group_characters = 4;
/// Far more than the longest invite, however it is spaced.
constexpr std::size_t max_pasted_bytes = 2048;
constexpr std::size_t max_host_bytes = 253;

/// What chat programs and editors make of the characters in a link.
struct Substitute {
    std::string_view typed;
    std::string_view meant;
};
constexpr std::array<Substitute, 18> substitutes{{{"\t", " "},
                                                  {"\r", " "},
                                                  {"\n", " "},
                                                  {"\u00A0", " "},
                                                  {"\u202F", " "},
                                                  {"\u3000", " "},
                                                  {"\u00AD", ""},
                                                  {"\u200B", ""},
                                                  {"\u200E", ""},
                                                  {"\uFEFF", ""},
                                                  {"\u2010", "-"},
                                                  {"\u2011", "-"},
                                                  {"\u2013", "-"},
                                                  {"\u2014", "-"},
                                                  {"\u2018", "'"},
                                                  {"\u2019", "'"},
                                                  {"\u201C", "'"},
                                                  {"\u201D", "'"}}};

std::string_view without_ends(std::string_view text, std::string_view leading, std::string_view trailing) {
    text.remove_prefix(std::min(text.find_first_not_of(leading), text.size()));
    return text.substr(0, text.find_last_not_of(trailing) + 1);
}

/// In lower case, with plain spaces and dashes, and without what surrounds a link in a sentence.
std::string tidied(std::string_view text) {
    if (text.size() > max_pasted_bytes) throw std::invalid_argument("it is too long to be an address or an invite");
    std::string tidy;
    while (!text.empty()) {
        const auto* found = std::ranges::find_if(substitutes, [&](auto each) { return text.starts_with(each.typed); });
        if (found != substitutes.end()) {
            tidy += found->meant;
            text.remove_prefix(found->typed.size());
        } else {
            tidy += text[0] >= 'A' && text[0] <= 'Z' ? static_cast<char>(text[0] - 'A' + 'a') : text[0];
            text.remove_prefix(1);
        }
    }
    const std::size_t link = tidy.find("scrump://");
    if (link != std::string::npos) tidy.erase(0, link);
    return std::string{without_ends(tidy, " <(\"'`*", " >)\"'`*.,;!?/")};
}

std::string without(std::string text, char unwanted) {
    std::erase(text, unwanted);
    return text;
}

std::size_t value_of(char character) {
    if (character == 'o') return 0;
    return character == 'i' || character == 'l' ? 1 : alphabet.find(character);
}

bool is_in_alphabet(char character) { return value_of(character) != std::string_view::npos; }

Code parse_code(std::string_view text) {
    const std::string characters = without(std::string{text}, '-');
    if (!std::ranges::all_of(characters, is_in_alphabet)) {
        throw std::invalid_argument("an invite's code has only digits and letters, and never a U");
    }
    if (characters.size() != code_characters) {
        throw std::invalid_argument("an invite's code has 16 letters and digits, and this has " +
                                    std::to_string(characters.size()));
    }
    Code code;
    for (std::size_t bit = 0; bit < sizeof code * 8; ++bit) {
        const std::size_t value = value_of(characters[bit / bits_per_character]);
        const std::size_t is_set = value >> (bits_per_character - 1 - bit % bits_per_character) & 1;
        code.bytes[bit / 8] |= static_cast<std::uint8_t>(is_set << (7 - bit % 8));
    }
    return code;
}

std::vector<std::string_view> split_at_slashes(std::string_view text) {
    std::vector<std::string_view> parts;
    for (std::size_t slash = text.find('/'); slash != std::string_view::npos; slash = text.find('/')) {
        parts.push_back(text.substr(0, slash));
        text.remove_prefix(slash + 1);
    }
    parts.push_back(text);
    return parts;
}

/// Four groups, of which at least three are whole. Taken for a host's name, a code with a slip in it would send most of
/// a secret to DNS and into a log.
bool is_grouped(std::string_view text) {
    if (std::ranges::count(text, '-') != 3 || text.find_first_of(".:") != std::string_view::npos) return false;
    const auto is_whole = [](const auto& group) {
        return std::cmp_equal(std::ranges::distance(group), group_characters);
    };
    return std::ranges::count_if(std::views::split(text, '-'), is_whole) >= 3;
}

bool is_bare_code(const std::string& tidy, bool has_directory) {
    const std::string characters = without(without(tidy, ' '), '-');
    const bool is_whole = characters.size() == code_characters && std::ranges::all_of(characters, is_in_alphabet);
    return is_grouped(tidy) || (is_whole && (has_directory || tidy.find(' ') != std::string::npos));
}

}  // namespace

Invite parse_invite(std::string_view text) {
    const std::string word = without(tidied(text), ' ');
    std::string_view rest = word;
    if (rest.starts_with(scheme)) rest = without_ends(rest.substr(scheme.size()), "/", "");
    const auto parts = split_at_slashes(rest);
    if (parts.size() == 1) {
        if (rest.empty() || rest.find_first_of(".:") != std::string_view::npos) {
            throw std::invalid_argument("the invite's code is missing");
        }
        return {.code = parse_code(rest)};
    }
    if (net::parse_address(parts[0]).host.size() > max_host_bytes) {
        throw std::invalid_argument("the address in the invite is too long");
    }
    if (parts[0].find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-_:[]") != std::string_view::npos) {
        throw std::invalid_argument("the address in the invite has a character that no address has");
    }
    if (parts.size() == 2) return {parse_directory_address(parts[0]), parse_code(parts[1])};

    const auto key = parts.size() == 3 ? net::key_from_hex(parts[2]) : std::nullopt;
    if (!key) throw std::invalid_argument("the key at the invite's end must be 64 hexadecimal digits");
    return {net::parse_address(parts[0]), parse_code(parts[1]), net::PublicKey{*key}};
}

Destination parse_destination(std::string_view text, bool has_directory) {
    const std::string tidy = tidied(text);
    // A machine may well be called "scrump", so only the slashes tell an invite from "scrump:7460".
    const bool has_scheme = (without(tidy, ' ') + '/').starts_with("scrump:/");
    const auto parts = split_at_slashes(tidy);
    const bool has_code = is_bare_code(std::string{parts[parts.size() > 1 ? 1 : 0]}, has_directory || parts.size() > 1);
    if (has_scheme || has_code) return parse_invite(text);
    return net::parse_address(without_ends(text, " \t\r\n", " \t\r\n"));
}

net::Address parse_directory_address(std::string_view text) {
    return net::parse_address(without_ends(text, " \t\r\n", " \t\r\n"), default_port);
}

std::string to_string(const Code& code) {
    std::string text;
    for (std::size_t index = 0; index < code_characters; ++index) {
        std::size_t value = 0;
        for (std::size_t bit = index * bits_per_character; bit < (index + 1) * bits_per_character; ++bit) {
            value = value << 1 | (code.bytes[bit / 8] >> (7 - bit % 8) & 1);
        }
        if (index > 0 && index % group_characters == 0) text += '-';
        text += alphabet[value];
    }
    return text;
}

std::string to_string(const Invite& invite) {
    std::string text = std::string{scheme} + "//";
    if (invite.address) {
        std::string address = net::to_string(*invite.address);
        if (!invite.key && invite.address->port == default_port) address.erase(address.rfind(':'));
        text += address + "/";
    }
    text += to_string(invite.code);
    return invite.key ? text + "/" + net::to_hex(invite.key->bytes) : text;
}

std::string to_string(const Destination& destination) {
    if (const auto* invite = std::get_if<Invite>(&destination)) return to_string(*invite);
    return net::to_string(std::get<net::Address>(destination));
}

}  // namespace scrump::directory
