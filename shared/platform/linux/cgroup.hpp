#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

namespace scrump::platform {

/// The tightest CPU quota on this process's cgroup and its parents, v1 or v2, rounded up. `root` is "/" but in tests.
std::optional<int> cgroup_cpu_quota(const std::filesystem::path& root);

/// The same for how many processes and threads it may have, and for its memory in bytes.
std::optional<std::uint64_t> cgroup_task_limit(const std::filesystem::path& root);
std::optional<std::uint64_t> cgroup_memory_limit(const std::filesystem::path& root);

}  // namespace scrump::platform
