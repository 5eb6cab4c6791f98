#include "server/directory/ops/data_folder.hpp"

#include <fstream>
#include <nlohmann/json.hpp>

#include "server/ops/admin/access_lists.hpp"
#include "server/ops/storage/data_folder.hpp"
#include "server/ops/storage/key_file.hpp"
#include "server/ops/storage/refused_file.hpp"

namespace scrump::directory {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::ordered_json;

constexpr auto key_name = "directory.key";
constexpr auto lists_name = "directory.json";
constexpr auto lock_name = "directory.lock";
constexpr int lists_format = 1;

platform::FileLock claim(const fs::path& folder) {
    DataFolder::check(folder);
    if (fs::create_directories(folder)) fs::permissions(folder, fs::perms::owner_all);
    if (const auto lock = platform::FileLock::try_to_take(folder / lock_name)) return *lock;
    throw server::FolderInUse("the data folder " + folder.string() +
                              " is in use by another directory; give each its own --data-dir");
}

server::Ban ban_from(const Json& json) {
    server::Ban ban{json.at("target"), json.at("name"), json.at("reason"), json.at("banned_at")};
    if (!json.at("ends_at").is_null()) ban.ends_at = json.at("ends_at").get<std::int64_t>();
    if (!server::parse_target(ban.target)) throw std::invalid_argument("a ban's target is no key, address or range");
    return ban;
}

Lists lists_from(const Json& json) {
    if (json.at("format") != lists_format) throw std::invalid_argument("it is from a newer version of Scrump");
    Lists lists;
    for (const Json& ban : json.at("bans")) lists.bans.push_back(ban_from(ban));
    for (const Json& entry : json.at("verified")) {
        const auto key = net::key_from_hex(entry.at("key").get<std::string>());
        if (!key) throw std::invalid_argument("a verified key is not 64 digits");
        lists.verified[{*key}] = entry.at("name");
    }
    return lists;
}

Json json_of(const Lists& lists) {
    Json json{{"format", lists_format}, {"bans", Json::array()}, {"verified", Json::array()}};
    for (const server::Ban& ban : lists.bans) {
        json["bans"].push_back({{"target", ban.target},
                                {"name", ban.name},
                                {"reason", ban.reason},
                                {"banned_at", ban.banned_at},
                                {"ends_at", ban.ends_at ? Json(*ban.ends_at) : Json()}});
    }
    for (const auto& [key, name] : lists.verified) {
        json["verified"].push_back({{"key", net::to_hex(key.bytes)}, {"name", name}});
    }
    return json;
}

Lists read_lists_file(const fs::path& file) {
    std::error_code unreachable;
    if (!exists(symlink_status(file, unreachable))) return {};
    try {
        return lists_from(Json::parse(std::ifstream(file)));
    } catch (const std::exception& error) {
        throw server::RefusedFile(file.string() + ": cannot be used, and was left untouched: " + error.what() +
                                  ". Restore it, or move it away to begin with no bans");
    }
}

}  // namespace

Policy policy_of(const Limits& limits, const Lists& lists) {
    Policy policy{limits, server::AccessLists{.bans = lists.bans}.in_force().bans};
    for (const auto& [key, name] : lists.verified) policy.verified.insert(key);
    return policy;
}

DataFolder::DataFolder(fs::path path) : path_(std::move(path)), lock_(claim(path_)) {}

net::KeyPair DataFolder::load_or_create_key() const { return server::load_or_create_key(path_ / key_name); }

Lists DataFolder::read_lists() const { return read_lists_file(path_ / lists_name); }

void DataFolder::write_lists(const Lists& lists) const {
    const fs::path draft = (path_ / lists_name) += ".new";
    const std::string text = json_of(lists).dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
    if (const std::error_code error = platform::create_private_file(draft).write(text).error) {
        throw std::system_error(error, draft.string());
    }
    platform::replace_durably(draft, path_ / lists_name);
}

void DataFolder::check(const fs::path& path) {
    server::check_folder_can_be_written(path);
    if (std::error_code missing; !exists(path, missing)) return;
    server::require_access(path / key_name, false);
    server::require_access(path / lists_name, false);
    read_lists_file(path / lists_name);
    if (exists(path / key_name)) server::load_or_create_key(path / key_name);
}

}  // namespace scrump::directory
