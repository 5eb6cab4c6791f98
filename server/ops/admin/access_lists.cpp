#include "server/ops/admin/access_lists.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <sstream>

#include "server/ops/admin/ban_length.hpp"
#include "server/ops/storage/database_writer.hpp"
#include "shared/config/config_file.hpp"
#include "shared/config/password.hpp"
#include "shared/platform/event_loop.hpp"
#include "shared/text/user_text.hpp"

namespace scrump::server {
namespace {

struct ListedTarget {
    std::string target;
    std::string where;
};

std::vector<ListedTarget> read_target_file(const std::filesystem::path& file) {
    if (file.empty()) return {};
    std::string text = read_config_text(file.string());
    check_config_text(text, file.string());
    boost::replace_all(text, "\xEF\xBB\xBF", "");
    boost::replace_all(text, "\r\n", "\n");
    std::ranges::replace(text, '\r', '\n');

    std::vector<ListedTarget> targets;
    std::istringstream lines(text);
    int number = 0;
    for (std::string line; std::getline(lines, line);) {
        const std::string where = file.string() + ':' + std::to_string(++number);
        const std::string entry = boost::trim_copy(with_plain_spaces(line.substr(0, line.find('#'))));
        if (entry.empty()) continue;
        const auto target = parse_target(entry);
        if (!target) {
            throw ConfigError(where + ": " + quote(clean_line(entry, max_chat_characters)) +
                              " is not one whole key, address or range. Start a comment with #");
        }
        targets.push_back({to_string(*target), where});
    }
    return targets;
}

template <typename Entry>
std::vector<Entry> joined(std::vector<Entry> first, const std::vector<Entry>& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

net::Time end_of(const Ban& ban) {
    if (!ban.ends_at) return net::Time::max();
    const std::chrono::seconds left{*ban.ends_at - unix_time()};
    return platform::now() + std::clamp<std::chrono::seconds>(left, {}, longest_ban);
}

}  // namespace

AccessFiles read_access_files(const std::filesystem::path& ban_file, const std::filesystem::path& allow_file,
                              bool allow_list) {
    AccessFiles files{.allow_list_is_on = allow_list || !allow_file.empty()};
    for (const auto& [target, where] : read_target_file(ban_file))
        files.bans.push_back({.target = target, .reason = where});
    for (const auto& [target, where] : read_target_file(allow_file))
        files.allowed.push_back({.target = target, .name = where});
    return files;
}

std::vector<Ban> AccessLists::all_bans() const { return joined(bans, files.bans); }

std::vector<Allow> AccessLists::all_allowed() const { return joined(allowed, files.allowed); }

Access AccessLists::in_force() const {
    Access access;
    for (const Ban& ban : all_bans()) {
        if (const auto target = parse_target(ban.target)) access.bans.add(*target, end_of(ban));
    }
    if (!files.allow_list_is_on) return access;
    access.allowed.emplace();
    for (const Allow& entry : all_allowed()) {
        if (const auto target = parse_target(entry.target)) access.allowed->add(*target);
    }
    return access;
}

}  // namespace scrump::server
