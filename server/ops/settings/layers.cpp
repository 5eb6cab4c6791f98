#include "server/ops/settings/layers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "server/ops/logging/log_line.hpp"
#include "shared/config/suggestion.hpp"
#include "shared/platform/user_folders.hpp"
#include "shared/text/lower_case.hpp"
#include "shared/text/user_text.hpp"

namespace scrump::server {
namespace {

namespace fs = std::filesystem;
using List = std::vector<std::string>;

bool truth(const std::string& text) {
    const std::string word = lower_case(text);
    if (word == "true" || word == "1" || word == "yes" || word == "on") return true;
    if (word == "false" || word == "0" || word == "no" || word == "off") return false;
    throw std::invalid_argument("must be true or false, not " + quote(text));
}

List split_at_commas(std::string_view text) {
    List items;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find(',', start), text.size());
        std::string item(text.substr(start, end - start));
        item.erase(item.find_last_not_of(' ') + 1).erase(0, item.find_first_not_of(' '));
        items.push_back(std::move(item));
        start = end + 1;
    }
    return items;
}

template <typename Type>
Type scalar(const ConfigValue& value, const char* problem) {
    if (const auto* found = std::get_if<Type>(&value.scalar)) return *found;
    throw std::invalid_argument(problem);
}

fs::path require_home(const std::optional<fs::path>& in_home) {
    if (!in_home) throw SettingError("this user has no home folder, so give --data-dir, and no path with ~");
    return *in_home;
}

}  // namespace

std::string variable(const Environment& environment, const std::string& name) {
    const auto found = environment.find(name);
    return found == environment.end() ? "" : found->second;
}

fs::path expanded(const fs::path& path, const Environment& environment) {
    if (path.empty() || *path.begin() != "~") return path;
    const fs::path home = require_home(platform::home_folder(environment));
    const fs::path whole = (home / path.lexically_relative("~")).lexically_normal();
    return whole.has_filename() ? whole : whole.parent_path();
}

fs::path user_data_folder(const Environment& environment) {
    return require_home(platform::user_folder(platform::UserFolder::data, environment));
}

List config_files(const Flags& flags, const std::string& from_variable, const Environment& environment) {
    List files = flags.contains("config") ? flags.at("config") : List{};
    if (std::ranges::count(files, "") > 0) throw SettingError("--config is empty, and must name a file");
    if (!from_variable.empty() && std::ranges::count(files, from_variable) == 0)
        files.insert(files.begin(), from_variable);
    for (std::string& file : files) file = expanded(file, environment).string();
    return files;
}

void refuse_misspelt_variable(const std::string& name, std::string_view prefix,
                              std::span<const std::string_view> keys) {
    const std::string hint = did_you_mean(name.substr(prefix.size()), keys);
    if (!hint.empty()) throw SettingError("the variable " + quote(name) + " names no setting" + hint);
}

std::int64_t whole_number(const std::string& text) {
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error == std::errc::result_out_of_range) throw std::invalid_argument("is far out of range");
    if (error == std::errc{} && end == text.data() + text.size()) return number;
    throw std::invalid_argument("must be a whole number, not " + quote(text));
}

SettingValue value_from_text(const SettingInfo& setting, const std::string& text) {
    if (setting.holds<bool>()) return truth(text);
    if (setting.holds<std::int64_t>()) return whole_number(text);
    if (setting.holds<List>()) return split_at_commas(text);
    return text;
}

SettingValue value_from_file(const SettingInfo& setting, const ConfigValue& value) {
    if (setting.holds<bool>()) return scalar<bool>(value, "must be true or false, without quotes");
    if (setting.holds<std::int64_t>()) return scalar<std::int64_t>(value, "must be a whole number, without quotes");
    if (setting.holds<std::string>()) return scalar<std::string>(value, "must be text in quotes");
    constexpr auto problem = "must be text in quotes, or a list of that";
    if (value.kind != ConfigValue::Kind::list) return List{scalar<std::string>(value, problem)};
    List items;
    for (const ConfigValue& item : value.children) items.push_back(scalar<std::string>(item, problem));
    return items;
}

void complain_as(const std::string& subject, const std::function<void()>& read) {
    try {
        read();
    } catch (const std::invalid_argument& problem) {
        throw SettingError(subject + ' ' + problem.what());
    }
}

std::string with_origin(const std::string& line, std::string_view key, const Origins& origins) {
    const auto origin = origins.find(key);
    if (origin == origins.end()) return line;
    return fmt::format("{:<32} # from {}", line, clean_line(origin->second, origin->second.size()));
}

}  // namespace scrump::server
