#pragma once

#include <map>
#include <string>

namespace scrump::platform {

using Environment = std::map<std::string, std::string>;

/// This process's variables.
Environment read_environment();

}  // namespace scrump::platform
