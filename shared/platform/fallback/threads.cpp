#include "shared/platform/threads.hpp"

#include <algorithm>
#include <thread>

namespace scrump::platform {

// Standard C++ has neither names nor priorities for threads, and the programs work without them.
void name_this_thread(const char* /*name*/) {}
void lower_this_threads_priority() {}

int allowed_cpus() { return std::max(1, static_cast<int>(std::thread::hardware_concurrency())); }

}  // namespace scrump::platform
