#pragma once

#include <filesystem>
#include <optional>

#include "shared/platform/environment.hpp"

namespace scrump::platform {

enum class UserFolder { config, cache, data };

/// Unset if this user has none.
std::optional<std::filesystem::path> home_folder(const Environment& environment);

/// Where Scrump keeps this user's files of that kind; it may not exist yet. Unset if it depends on a home folder, and
/// there is neither that nor a `spare_home`.
std::optional<std::filesystem::path> user_folder(UserFolder kind, const Environment& environment,
                                                 const std::optional<std::filesystem::path>& spare_home = {});

}  // namespace scrump::platform
