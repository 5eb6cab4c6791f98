#pragma once

#include <span>
#include <string>
#include <string_view>

namespace scrump {

/// `; did you mean "run_speed"?` for the name that `typed` is probably a slip for, or else an empty string.
/// It is made to end an error message.
std::string did_you_mean(std::string_view typed, std::span<const std::string_view> names);

}  // namespace scrump
