#pragma once

#include <map>
#include <string>

#include "server/ops/settings/settings.hpp"

namespace scrump::server {

/// A host who tried to give a password must get neither an open server nor one that nobody can enter, so whatever
/// is doubtful here throws SettingError.

/// One place that settings come from. In a file the quotes are TOML's own, so what is inside them is meant.
enum class Layer : std::uint8_t { file, environment, flags };

/// Call it after each layer. `before` is the settings without that layer.
void settle_password(Settings& settings, const Settings& before, Layer layer);

/// For a server that has ended up open. `hidden_in` names a config file that says that its password was left out.
void refuse_lost_password(const std::map<std::string, std::string>& environment, const std::string& hidden_in);

}  // namespace scrump::server
