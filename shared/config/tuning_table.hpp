#pragma once

#include "shared/config/config_file.hpp"
#include "shared/game/tuning.hpp"

namespace scrump {

/// `tuning`, changed by the file's `[tuning]` table if it has one. Other keys are left to the caller.
/// Throws ConfigError.
Tuning read_tuning(const ConfigValue& file, Tuning tuning = {});

}  // namespace scrump
