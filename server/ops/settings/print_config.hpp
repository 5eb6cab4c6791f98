#pragma once

#include <string>

#include "server/ops/settings/setting_table.hpp"

namespace scrump::server {

/// Stands for a password in printed settings. A file that still has it gets no open server.
inline constexpr std::string_view hidden_password_line = "# password = (hidden)";

/// The settings in force as a config file, with where each came from. The password is left out.
std::string config_text(const Settings& settings);

}  // namespace scrump::server
