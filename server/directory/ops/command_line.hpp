#pragma once

#include "server/ops/admin/admin_message.hpp"
#include "server/ops/settings/setting.hpp"

namespace scrump::directory {

struct CommandLine {
    enum class Action : std::uint8_t { serve, help, version, print_config, check_config, ask };

    Action action = Action::serve;
    server::Flags flags;
    server::AdminRequest request;  ///< What `admin` or `health` asks the running directory.
    std::string help;
};

/// Throws SettingError.
CommandLine parse_command_line(const std::vector<std::string>& arguments);

}  // namespace scrump::directory
