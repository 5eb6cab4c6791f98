#pragma once

#include <string>

namespace scrump::desktop {

/// `text`, which is valid TOML, with one key set to `value`, which is TOML too. Every comment stays, which
/// toml++'s own writer cannot do. `table` is a top-level table's name, or empty for the top level.
std::string with_value(std::string text, const std::string& table, const std::string& key, const std::string& value);

}  // namespace scrump::desktop
