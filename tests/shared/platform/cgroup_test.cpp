#include "shared/platform/linux/cgroup.hpp"

#include <gmock/gmock.h>

#include "tests/support/scratch_folder.hpp"

namespace scrump::platform {
namespace {

TEST(CpuAllowance, IsTheTightestQuotaOnTheWayUpRoundedUp) {
    const ScratchFolder root;
    root.write("proc/self/cgroup", "0::/pods/one\n");
    root.write("sys/fs/cgroup/pods/one/cpu.max", "max 100000\n");
    EXPECT_EQ(cgroup_cpu_quota(root.path()), std::nullopt);
    root.write("sys/fs/cgroup/cpu.max", "800000 100000\n");
    root.write("sys/fs/cgroup/pods/cpu.max", "250000 100000\n");
    EXPECT_EQ(cgroup_cpu_quota(root.path()), 3);
}

TEST(CpuAllowance, IsFoundInAVersion1ContainerThatCannotSeeItsOwnPath) {
    const ScratchFolder root;
    root.write("proc/self/cgroup", "5:cpuset:/docker/x\n4:cpu,cpuacct:/docker/x\n");
    root.write("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_period_us", "100000\n");
    root.write("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "-1\n");
    EXPECT_EQ(cgroup_cpu_quota(root.path()), std::nullopt);
    root.write("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "50000\n");
    EXPECT_EQ(cgroup_cpu_quota(root.path()), 1);
}

TEST(ContainerLimits, OnTasksAndMemoryAreReadInBothVersions) {
    const ScratchFolder root;
    root.write("proc/self/cgroup", "8:pids:/\n4:memory:/\n0::/\n");
    root.write("sys/fs/cgroup/pids/pids.max", "max\n");
    root.write("sys/fs/cgroup/memory/memory.limit_in_bytes", "9223372036854771712\n");
    EXPECT_EQ(cgroup_task_limit(root.path()), std::nullopt);
    EXPECT_EQ(cgroup_memory_limit(root.path()), std::nullopt);
    root.write("sys/fs/cgroup/pids/pids.max", "5\n");
    root.write("sys/fs/cgroup/memory.max", "67108864\n");
    EXPECT_EQ(cgroup_task_limit(root.path()), 5);
    EXPECT_EQ(cgroup_memory_limit(root.path()), 64 << 20);
}

}  // namespace
}  // namespace scrump::platform
