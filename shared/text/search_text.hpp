#pragma once

#include <string>
#include <string_view>

namespace scrump {

/// Without case or accents, so that what a player types finds a name however it is written.
std::string folded(std::string_view text);

}  // namespace scrump
