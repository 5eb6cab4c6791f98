#include "shared/platform/threads.hpp"

#include <pthread.h>
#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <thread>

#include "shared/platform/linux/cgroup.hpp"

namespace scrump::platform {

void name_this_thread(const char* name) { ::pthread_setname_np(::pthread_self(), name); }

void lower_this_threads_priority() {
    constexpr int added_niceness = 5;
    const auto self = static_cast<id_t>(::gettid());
    ::setpriority(PRIO_PROCESS, self, ::getpriority(PRIO_PROCESS, self) + added_niceness);
}

int allowed_cpus() {
    cpu_set_t mask;
    const bool known = ::sched_getaffinity(0, sizeof mask, &mask) == 0;
    const int cpus = known ? CPU_COUNT(&mask) : static_cast<int>(std::thread::hardware_concurrency());
    return std::max(1, std::min(cpus, cgroup_cpu_quota("/").value_or(cpus)));
}

}  // namespace scrump::platform
