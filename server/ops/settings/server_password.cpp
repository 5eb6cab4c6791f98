#include "server/ops/settings/server_password.hpp"

#include "server/ops/settings/setting_table.hpp"
#include "shared/config/password.hpp"

namespace scrump::server {
namespace {

/// Where this layer set the key, or empty if it did not.
std::string new_origin(const Settings& settings, const Settings& before, const char* key) {
    const auto now = settings.origins.find(key);
    const auto earlier = before.origins.find(key);
    const bool is_new = now != settings.origins.end() && (earlier == before.origins.end() || *earlier != *now);
    return is_new ? now->second : "";
}

bool is_in_quotes(std::string_view text) {
    constexpr std::pair<std::string_view, std::string_view> pairs[]{{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}};
    for (const auto& [opening, closing] : pairs) {
        if (text.size() > opening.size() && text.starts_with(opening) && text.ends_with(closing)) return true;
    }
    return false;
}

void refuse_slips(const std::string& password, const std::string& origin) {
    const auto refuse = [&](const char* problem) {
        throw SettingError("the password from " + origin + ' ' + problem +
                           ", which players would have to type too. If that is meant, put it in a config file");
    };
    if (is_in_quotes(password)) refuse("is in quotes");
    if (password.starts_with(' ') || password.ends_with(' ')) refuse("starts or ends with a space");
}

}  // namespace

void settle_password(Settings& settings, const Settings& before, Layer layer) {
    std::string given = new_origin(settings, before, "password");
    std::string file = new_origin(settings, before, "password_file");
    // A file may list every setting, the unused ones empty.
    if (layer == Layer::file && settings.password_file.empty()) file.clear();
    if (layer == Layer::file && settings.password.empty() && (before.password.empty() || !file.empty())) given.clear();

    if (!given.empty() && !file.empty()) throw SettingError(given + " and " + file + " both give a password; keep one");
    if (!file.empty()) {
        try {
            if (settings.password_file.empty()) throw std::invalid_argument("is empty");
            settings.password = read_password_file(settings.password_file);
        } catch (const std::invalid_argument& problem) {
            throw SettingError(file + (layer == Layer::file ? ": password_file " : " ") + problem.what());
        }
        refuse_slips(settings.password, settings.password_file.string());
    } else if (!given.empty()) {
        settings.password_file.clear();
        settings.origins.erase("password_file");
        if (settings.password.empty()) {
            throw SettingError("the password from " + given + " is empty. For an open server leave it out. " +
                               "In a shell or Compose's .env, put single quotes round one that has a $");
        }
        if (layer != Layer::file) refuse_slips(settings.password, given);
    }
}

void refuse_lost_password(const std::map<std::string, std::string>& environment, const std::string& hidden_in) {
    if (!hidden_in.empty()) {
        throw SettingError(hidden_in + " was saved from --print-config, which left its password out. Put it back, " +
                           "or for an open server delete the line that says (hidden)");
    }
    for (const auto& [name, value] : environment) {
        if (!is_meant_as_password(name)) continue;
        throw SettingError("the variable " + quote(name) +
                           " is not a setting, so the server would be open. Name it SCRUMP_PASSWORD, or unset it");
    }
}

}  // namespace scrump::server
