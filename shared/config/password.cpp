#include "shared/config/password.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <fstream>
#include <stdexcept>

#include "shared/text/lower_case.hpp"
#include "shared/text/user_text.hpp"

namespace scrump {
namespace {

std::optional<std::string> variable_if_set(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr && *value != '\0' ? std::optional<std::string>{value} : std::nullopt;
}

}  // namespace

std::string typable_password(std::string password) {
    password.erase(password.find_last_not_of("\r\n") + 1);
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
    // What other games' images call it.
    constexpr std::array usual_names{"password", "server_password", "server_pass", "game_password", "sv_password"};
    const std::string name = lower_case(variable);
    if (std::ranges::count(usual_names, name) > 0) return true;
    const auto has = [&](const char* part) { return name.find(part) != std::string::npos; };
    return has("scrump") && (has("pass") || has("pwd") || name.ends_with("pw") || name.ends_with("secret"));
}

}  // namespace scrump
