#pragma once

#include <optional>

#include "server/ops/settings/resolve.hpp"

namespace scrump::server {

struct CommandLine {
    enum class Action : std::uint8_t { serve, help, version, print_config, check_config, health, admin, restore };

    Action action = Action::serve;
    Flags flags;
    std::vector<std::string> admin_words;
    std::string backup_file;  ///< For `restore`.
    bool json = false;
    std::optional<std::string> ban_length;
    bool confirmed = false;
    std::string help;
};

/// Flags may come before, among or after a command's words. Throws SettingError.
CommandLine parse_command_line(const std::vector<std::string>& arguments, const std::string& admin_help);

}  // namespace scrump::server
