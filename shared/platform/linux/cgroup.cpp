#include "shared/platform/linux/cgroup.hpp"

#include <fstream>

namespace scrump::platform {
namespace {

namespace fs = std::filesystem;

/// "No quota" is "max" in v2, which reads as 0, and -1 in v1.
std::optional<int> quota_of(const fs::path& group) {
    long quota = 0;
    long period = 0;
    if (!(std::ifstream(group / "cpu.max") >> quota >> period)) {
        std::ifstream(group / "cpu.cfs_quota_us") >> quota;
        std::ifstream(group / "cpu.cfs_period_us") >> period;
    }
    if (quota <= 0 || period <= 0) return std::nullopt;
    return static_cast<int>((quota + period - 1) / period);
}

/// "No limit" is "max", or in v1's memory a number near the largest.
std::optional<std::uint64_t> limit_in(const fs::path& file) {
    constexpr std::uint64_t unlimited = std::uint64_t{1} << 62;
    std::uint64_t limit = 0;
    return std::ifstream(file) >> limit && limit < unlimited ? std::optional{limit} : std::nullopt;
}

template <typename Read>
auto tightest_of(const fs::path& root, const std::string& controller, Read read) {
    decltype(read(root)) tightest;
    std::ifstream groups(root / "proc/self/cgroup");
    // Each line is "number:controllers:path", and v2 names no controllers.
    for (std::string number, controllers, path;
         std::getline(groups, number, ':') && std::getline(groups, controllers, ':') && std::getline(groups, path);) {
        if (!controllers.empty() && (',' + controllers + ',').find(',' + controller + ',') == std::string::npos)
            continue;
        // A container may see its own group at the top of the mount, under none of these names.
        for (fs::path group = fs::path(path).relative_path();; group = group.parent_path()) {
            const auto limit = read(root / "sys/fs/cgroup" / controllers / group);
            if (limit && (!tightest || *limit < *tightest)) tightest = limit;
            if (group.empty()) break;
        }
    }
    return tightest;
}

}  // namespace

std::optional<int> cgroup_cpu_quota(const fs::path& root) { return tightest_of(root, "cpu", quota_of); }

std::optional<std::uint64_t> cgroup_task_limit(const fs::path& root) {
    return tightest_of(root, "pids", [](const fs::path& group) { return limit_in(group / "pids.max"); });
}

std::optional<std::uint64_t> cgroup_memory_limit(const fs::path& root) {
    return tightest_of(root, "memory", [](const fs::path& group) {
        const auto in_v2 = limit_in(group / "memory.max");
        return in_v2 ? in_v2 : limit_in(group / "memory.limit_in_bytes");
    });
}

}  // namespace scrump::platform
