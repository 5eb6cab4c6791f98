#include "shared/config/password.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <fstream>
#include <stdexcept>

#include "shared/config/suggestion.hpp"
#include "shared/text/lower_case.hpp"
#include "shared/text/user_text.hpp"

namespace scrump {
namespace {

std::optional<std::string> variable_if_set(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr && *value != '\0' ? std::optional<std::string>{value} : std::nullopt;
}

/// Spaces on the password's own line are part of it, but those on later lines are not.
std::string without_blank_lines_after(std::string text) {
    const std::size_t blank_from = text.find_last_not_of(" \t\r\n") + 1;
    return text.substr(0, text.find_first_of("\r\n", blank_from));
}

/// Whether these letters, at the start of a variable's name, say that it is for this game.
bool names_the_game(std::string_view start) {
    // What other games' images use.
    constexpr std::array<std::string_view, 3> usual{"server", "game", "sv"};
    constexpr std::array<std::string_view, 1> ours{"scrump"};
    return std::ranges::count(usual, start) > 0 || !did_you_mean(start, ours).empty();
}

}  // namespace

std::string with_plain_spaces(std::string password) {
    for (const std::string_view no_break_space : {"\u00A0", "\u202F"}) {
        for (std::size_t at = password.find(no_break_space); at != password.npos; at = password.find(no_break_space)) {
            password.replace(at, no_break_space.size(), " ");
        }
    }
    return password;
}

std::string typable_password(std::string password) {
    password = with_plain_spaces(without_blank_lines_after(password));
    if (password.find_first_of("\r\n") != password.npos) {
        throw std::invalid_argument("has more than one line, so nobody could type it");
    }
    if (password.size() > max_password_bytes) {
        throw std::invalid_argument("is longer than " + std::to_string(max_password_bytes) + " bytes");
    }
    if (const auto problem = line_problem(password, max_password_bytes)) {
        throw std::invalid_argument(*problem + ", so nobody could type it");
    }
    return password;
}

std::string read_password_file(const std::filesystem::path& file) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    const std::string subject = "names " + file.string() + ", which ";
    std::ifstream stream(file, std::ios::binary);
    std::string text(2 * max_password_bytes, '\0');
    stream.read(text.data(), std::ssize(text));
    if (!stream.is_open() || stream.bad()) {
        throw std::invalid_argument(subject + "cannot be read: " + std::generic_category().message(errno));
    }
    text.resize(static_cast<std::size_t>(stream.gcount()));
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
        throw std::invalid_argument(subject + "is UTF-16, and must be saved as UTF-8");
    }
    if (text.starts_with(byte_order_mark)) text.erase(0, byte_order_mark.size());
    try {
        text = typable_password(text);
    } catch (const std::invalid_argument& problem) {
        throw std::invalid_argument(subject + problem.what() + "; it must be one line of UTF-8");
    }
    if (text.empty()) throw std::invalid_argument(subject + "is empty");
    return text;
}

std::string client_password(const std::optional<std::string>& flag, const std::optional<std::string>& file_flag) {
    struct Source {
        const char* name;
        std::optional<std::string> value;
        bool is_file;
    };
    const std::array sources{Source{"--password", flag, false}, Source{"--password-file", file_flag, true},
                             Source{"SCRUMP_PASSWORD", variable_if_set("SCRUMP_PASSWORD"), false},
                             Source{"SCRUMP_PASSWORD_FILE", variable_if_set("SCRUMP_PASSWORD_FILE"), true}};
    for (const auto& [name, value, is_file] : sources) {
        try {
            if (value) return is_file ? read_password_file(*value) : typable_password(*value);
        } catch (const std::invalid_argument& problem) {
            throw std::invalid_argument(std::string(name) + ' ' + problem.what());
        }
    }
    return "";
}

bool is_meant_as_password(const std::string& variable) {
    std::string name = lower_case(variable);
    std::erase(name, '_');
    if (name.ends_with("file")) name.erase(name.rfind("file"));
    if (name == "password" || name == "passwd") return true;
    for (const std::string_view ending : {"password", "passwd", "pass", "pwd", "pw"}) {
        if (name.ends_with(ending) && names_the_game(name.substr(0, name.size() - ending.size()))) return true;
    }
    const auto has = [&](const char* part) { return name.find(part) != std::string::npos; };
    return has("scrump") && (has("pass") || has("pwd") || name.ends_with("pw") || name.ends_with("secret"));
}

}  // namespace scrump
