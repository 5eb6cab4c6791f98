#pragma once

#include <string>

namespace scrump {

/// `scrump-tool check-map`: loads a bundled map or a Tiled file as the server would, and describes it on standard
/// output. Warnings and refusals go to standard error. Returns the exit status: 0, or 2 for a map that is refused.
int check_map(const std::string& map, bool json);

}  // namespace scrump
