#pragma once

#include <string>

namespace scrump {

struct TraceFiles {
    std::string map;
    std::string inputs;
    std::string config;  ///< Empty for the default tuning.
};

/// `scrump-tool trace`: runs the real simulation with one scripted player, and prints a line of JSON after each
/// tick. Returns the exit status: 0, or 2 for a file that is refused.
int trace(const TraceFiles& files);

}  // namespace scrump
