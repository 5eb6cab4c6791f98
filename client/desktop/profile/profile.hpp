#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "client/desktop/profile/settings.hpp"
#include "shared/net/keys.hpp"

namespace scrump::desktop {

/// A player's folder: their settings, their key and the keys of the servers they have met.
/// Trouble with it never stops the game. It is reported through `take_reports`, and no file is lost.
class Profile {
public:
    explicit Profile(std::filesystem::path folder);
    ~Profile();
    Profile(const Profile&) = delete;
    Profile& operator=(const Profile&) = delete;

    /// Another client has the folder, or it cannot be used. A guest has a temporary key and writes nothing.
    bool is_guest() const { return guest_; }
    const net::KeyPair& key() const { return key_; }

    Settings& settings() { return settings_; }
    /// Writes them, if they have changed.
    void save_settings();

    std::optional<net::PublicKey> known_key(const net::Address& server) const;
    void trust(const net::Address& server, const net::PublicKey& key);

    /// Sentences for the player.
    std::vector<std::string> take_reports();

private:
    /// Takes what is sound from a file's text, and says what is wrong with the rest.
    using Reader = std::function<std::optional<std::string>(const std::string& text)>;

    void lock();
    /// False if the file is missing or damaged, and so should be written afresh.
    bool load(const char* name, const Reader& reader);
    void store(const char* name, const std::string& contents);
    void load_key();
    void load_settings();
    void load_known_servers();
    void store_known_servers();

    std::filesystem::path folder_;
    int lock_descriptor_ = -1;
    bool guest_ = false;
    net::KeyPair key_;
    Settings settings_;
    std::optional<Settings> saved_settings_;
    std::string settings_text_;
    std::map<std::string, net::PublicKey> known_servers_;
    std::vector<std::string> reports_;
};

}  // namespace scrump::desktop
