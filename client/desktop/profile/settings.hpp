#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "client/desktop/input/bindings.hpp"
#include "shared/net/endpoint.hpp"

namespace scrump::desktop {

struct Settings {
    static constexpr int version = 1;
    static constexpr std::size_t max_recent_servers = 6;

    std::string name = "Scrumper";
    int colour = 0;
    int volume = 70;  ///< Percent.
    bool fullscreen = false;
    bool screen_shake = true;
    bool hints = true;  ///< Cleared once a player has been through them.
    Bindings bindings;
    std::vector<net::Address> recent_servers;  ///< Newest first.

    void note_joined(const net::Address& server);
    bool operator==(const Settings&) const = default;
};

/// Reads TOML over what `settings` holds already. Whatever is sound is taken; the rest is described in the result.
std::vector<std::string> read_settings(std::string_view text, Settings& settings);

/// `text` with the settings that differ from `unchanged` put in, or all of them. The rest of it stays as it is:
/// comments, layout, and whatever a later version wrote. Lines that are not TOML become comments.
std::string write_settings(const Settings& settings, const std::optional<Settings>& unchanged, std::string text);

}  // namespace scrump::desktop
