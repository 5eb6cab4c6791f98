#pragma once

#include <filesystem>
#include <variant>
#include <vector>

#include "client/bots/report/thresholds.hpp"

namespace scrump::bots {

struct Command {
    Plan plan;
    std::vector<Threshold> thresholds;
    bool find_max = false;
    bool quiet = false;
    std::filesystem::path json_file;
    std::filesystem::path html_file;
};

/// What to do, or else the status to exit with, once help, the version or a usage error has been printed.
std::variant<Command, int> read_command_line(const std::vector<std::string>& arguments);

}  // namespace scrump::bots
