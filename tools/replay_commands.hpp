#pragma once

#include <string>

namespace scrump {

// Each prints to standard output, returns the exit status, and throws replay::ReplayError.

int replay_info(const std::string& file, bool json);
int replay_verify(const std::string& file);

}  // namespace scrump
