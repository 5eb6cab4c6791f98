#pragma once

#include <string>

namespace scrump::desktop {

/// `text` as valid TOML, so that one slip costs only its own line. Empty if it is broken and too long, or is not text.
std::string with_broken_lines_commented_out(const std::string& text);

/// `text`, which is valid TOML, with one key set to `value`, which is TOML too. Every comment stays, which
/// toml++'s own writer cannot do. `table` is a top-level table's name, or empty for the top level.
std::string with_value(std::string text, const std::string& table, const std::string& key, const std::string& value);

}  // namespace scrump::desktop
