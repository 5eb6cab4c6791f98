#pragma once

#include <functional>
#include <thread>

namespace scrump::platform {

/// As std::thread's constructor, but it throws LimitReached.
std::thread start_thread(std::function<void()> body);

/// For debuggers and `top`. At most 15 characters.
void name_this_thread(const char* name);

/// Lets the process's other threads go first where they share a core with this one.
void lower_this_threads_priority();

/// How many CPUs this process can keep busy: the fewer of its affinity mask and its container's quota.
int allowed_cpus();

}  // namespace scrump::platform
