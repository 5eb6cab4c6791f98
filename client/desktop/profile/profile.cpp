#include "client/desktop/profile/profile.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <sstream>
#include <system_error>
#include <utility>

#include "client/desktop/profile/stored_file.hpp"
#include "shared/text/lower_case.hpp"

namespace scrump::desktop {
namespace {

constexpr std::size_t max_file_bytes = 1 << 20;
constexpr const char* settings_file = "settings.toml";
constexpr const char* key_file = "player.key";
constexpr const char* known_servers_file = "known_servers";
/// Stands before each stored key, so that another kind can be told from it one day.
constexpr std::string_view key_kind = "x25519";

std::optional<net::Secret> read_key(std::istream& words) {
    std::string kind;
    std::string hex;
    words >> kind >> hex;
    return kind == key_kind ? net::key_from_hex(hex) : std::nullopt;
}

std::string key_line(const net::Secret& key) { return std::string{key_kind} + " " + net::to_hex(key) + "\n"; }

/// Host names ignore case, and a change of case must not get round the check of a server's key.
std::string entry_for(const net::Address& server) { return lower_case(net::to_string(server)); }

/// So that newcomers can be told apart before they open the settings.
Settings first_settings(const net::PublicKey& key) {
    constexpr std::array names{"Rascal", "Bandit", "Scamp", "Nibbler", "Prowler", "Rogue", "Sneak", "Forager"};
    return {.name = names[key.bytes[0] % names.size()] + (" " + std::to_string(10 + key.bytes[1] % 90)),
            .colour = key.bytes[2] % 8};
}

}  // namespace

Profile::Profile(std::filesystem::path folder)
    : folder_(std::move(folder)), key_(net::KeyPair::from_secret(net::random_secret())) {
    lock();
    if (!guest_) load_key();
    load_settings();
    load_known_servers();
}

Profile::~Profile() {
    if (lock_descriptor_ >= 0) ::close(lock_descriptor_);
}

void Profile::lock() {
    std::error_code error;
    std::filesystem::create_directories(folder_, error);
    if (!error) lock_descriptor_ = ::open((folder_ / "lock").c_str(), O_CREAT | O_RDWR | O_CLOEXEC, 0600);
    if (!error && lock_descriptor_ < 0) error = {errno, std::generic_category()};
    if (error) {
        reports_.push_back("The profile " + folder_.string() + " cannot be used (" + error.message() +
                           "), so you play under a temporary key and nothing is saved.");
    }
    guest_ = error || (::flock(lock_descriptor_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK);
}

bool Profile::load(const char* name, const Reader& reader) {
    const auto file = folder_ / name;
    std::optional<std::string> problem;
    try {
        const auto text = read_stored(file, max_file_bytes);
        if (!text) return false;
        problem = reader(*text);
    } catch (const std::system_error& error) {
        // The file may be sound, so it must be neither moved nor written over.
        reports_.push_back(std::string{"Nothing will be saved: "} + error.what() + ".");
        guest_ = true;
        return false;
    } catch (const std::runtime_error& error) {
        problem = error.what();
    }
    if (!problem) return true;

    std::string report = file.string() + " is damaged (" + *problem + ").";
    try {
        if (!guest_) report += " It has been set aside as " + set_aside(file).filename().string() + ".";
    } catch (const std::runtime_error&) {
        report += " It cannot be set aside, so nothing will be saved.";
        guest_ = true;
    }
    reports_.push_back(report);
    return false;
}

void Profile::store(const char* name, const std::string& contents) {
    try {
        if (!guest_) write_stored(folder_ / name, contents);
    } catch (const std::runtime_error& error) {
        reports_.push_back(std::string{"Not saved: "} + error.what() + ".");
    }
}

void Profile::load_key() {
    const bool sound = load(key_file, [&](const std::string& text) -> std::optional<std::string> {
        std::istringstream words{text};
        const auto secret = read_key(words);
        if (!secret) return "it does not hold a key";
        key_ = net::KeyPair::from_secret(*secret);
        return std::nullopt;
    });
    if (!sound) store(key_file, key_line(key_.secret));
}

void Profile::load_settings() {
    settings_ = first_settings(key_.public_key);
    const bool sound = load(settings_file, [&](const std::string& text) -> std::optional<std::string> {
        settings_text_ = text;
        const auto problems = read_settings(text, settings_);
        if (problems.empty()) return std::nullopt;
        return problems.front();
    });
    if (sound) saved_settings_ = settings_;
    save_settings();
}

void Profile::save_settings() {
    if (settings_ == saved_settings_) return;
    store(settings_file, write_settings(settings_, settings_text_));
    saved_settings_ = settings_;
}

void Profile::load_known_servers() {
    const bool sound = load(known_servers_file, [&](const std::string& text) {
        std::optional<std::string> problem;
        std::istringstream lines{text};
        std::string line;
        for (int number = 1; std::getline(lines, line); ++number) {
            std::istringstream words{line};
            std::string server;
            if (!(words >> server)) continue;
            const auto key = read_key(words);
            if (key) known_servers_[server] = {*key};
            if (!key && !problem) problem = "line " + std::to_string(number) + " is not an address and a key";
        }
        return problem;
    });
    if (!sound && !known_servers_.empty()) store_known_servers();
}

void Profile::store_known_servers() {
    std::string text;
    for (const auto& [server, key] : known_servers_) text += server + " " + key_line(key.bytes);
    store(known_servers_file, text);
}

std::optional<net::PublicKey> Profile::known_key(const net::Address& server) const {
    const auto found = known_servers_.find(entry_for(server));
    if (found == known_servers_.end()) return std::nullopt;
    return found->second;
}

void Profile::trust(const net::Address& server, const net::PublicKey& key) {
    if (known_key(server) == key) return;
    known_servers_[entry_for(server)] = key;
    store_known_servers();
}

std::vector<std::string> Profile::take_reports() { return std::exchange(reports_, {}); }

}  // namespace scrump::desktop
