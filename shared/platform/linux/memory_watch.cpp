#include "shared/platform/memory_watch.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <charconv>
#include <cstdio>

#include "shared/platform/linux/cgroup.hpp"
#include "shared/platform/posix/descriptor.hpp"
#include "shared/platform/threads.hpp"

namespace scrump::platform {
namespace {

constexpr std::chrono::microseconds watch_period{200};

/// What the kernel cannot take back. `statm` starts with the pages that are mapped, resident, and of those, files'.
std::uint64_t anonymous_bytes(const File& statm) {
    std::array<char, 128> text{};
    const ssize_t length = ::pread(descriptor_of(statm), text.data(), text.size() - 1, 0);
    std::array<std::uint64_t, 3> pages{};
    const char* const end = text.data() + std::max<ssize_t>(length, 0);
    const char* next = text.data();
    for (std::uint64_t& count : pages) {
        if (next < end) next = std::from_chars(next, end, count).ptr + 1;
    }
    return (pages[1] - pages[2]) * static_cast<std::uint64_t>(::sysconf(_SC_PAGESIZE));
}

}  // namespace

struct MemoryWatch::Watcher {
    void watch(const char* program, std::uint64_t limit) const {
        // The limit also counts the kernel's own tables, and the pages of code that are in use.
        const std::uint64_t margin = (2 << 20) + (limit / 32);
        const std::string message = fmt::format(
            "{}: out of memory while starting. The limit on memory is {} MiB (memory.max, Docker's --memory, systemd's "
            "MemoryMax)\n",
            program, limit >> 20);
        for (; !is_over; std::this_thread::sleep_for(watch_period)) {
            if (anonymous_bytes(statm) + margin < limit) continue;
            std::ignore = std::fputs(message.c_str(), stderr);
            std::_Exit(1);
        }
    }

    File statm = open_file("/proc/self/statm", O_RDONLY);
    std::atomic<bool> is_over = false;
    std::thread thread;
};

MemoryWatch::MemoryWatch(const char* program) {
    const auto limit = cgroup_memory_limit("/");
    if (!limit) return;
    watcher_ = std::make_unique<Watcher>();
    watcher_->thread = start_thread([this, program, limit] { watcher_->watch(program, *limit); });
}

MemoryWatch::~MemoryWatch() {
    if (!watcher_) return;
    watcher_->is_over = true;
    watcher_->thread.join();
}

}  // namespace scrump::platform
