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

}  // namespace

std::optional<int> cgroup_cpu_quota(const fs::path& root) {
    std::optional<int> tightest;
    std::ifstream groups(root / "proc/self/cgroup");
    // Each line is "number:controllers:path", and v2 names no controllers.
    for (std::string number, controllers, path;
         std::getline(groups, number, ':') && std::getline(groups, controllers, ':') && std::getline(groups, path);) {
        if (!controllers.empty() && (',' + controllers + ',').find(",cpu,") == std::string::npos) continue;
        // A container may see its own group at the top of the mount, under none of these names.
        for (fs::path group = fs::path(path).relative_path();; group = group.parent_path()) {
            const auto quota = quota_of(root / "sys/fs/cgroup" / controllers / group);
            if (quota && (!tightest || *quota < *tightest)) tightest = quota;
            if (group.empty()) break;
        }
    }
    return tightest;
}

}  // namespace scrump::platform
