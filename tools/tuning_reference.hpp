#pragma once

#include <string>

namespace scrump {

/// A Markdown table of every `[tuning]` setting.
std::string tuning_reference();

}  // namespace scrump
