#pragma once

#include <filesystem>
#include <optional>

namespace scrump::platform {

/// The tightest CPU quota on this process's cgroup and its parents, v1 or v2, rounded up. `root` is "/" but in tests.
std::optional<int> cgroup_cpu_quota(const std::filesystem::path& root);

}  // namespace scrump::platform
