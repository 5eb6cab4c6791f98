#include "shared/platform/limits.hpp"

#include <fmt/format.h>
#include <malloc.h>
#include <pthread.h>
#include <sys/eventfd.h>
#include <sys/resource.h>
#include <unistd.h>

#include <cstdio>
#include <fstream>
#include <vector>

#include "shared/platform/linux/cgroup.hpp"
#include "shared/platform/posix/descriptor.hpp"

namespace scrump::platform {
namespace {

std::optional<std::uint64_t> soft_limit(decltype(RLIMIT_AS) resource) {
    rlimit limit{};
    if (::getrlimit(resource, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) return std::nullopt;
    return limit.rlim_cur;
}

std::string file_limit_text() {
    return fmt::format("The limit on open files is {} (ulimit -n, Docker's --ulimit nofile, systemd's LimitNOFILE)",
                       soft_limit(RLIMIT_NOFILE).value_or(0));
}

std::string memory_limit_text() {
    std::string text;
    if (const auto bytes = soft_limit(RLIMIT_AS)) {
        text = fmt::format("The limit on address space is {} MiB (ulimit -v, systemd's LimitAS)", *bytes >> 20);
    }
    if (const auto bytes = soft_limit(RLIMIT_DATA)) {
        text +=
            fmt::format("{}The limit on data memory is {} MiB (ulimit -d, Docker's --ulimit data, systemd's LimitDATA)",
                        text.empty() ? "" : ". ", *bytes >> 20);
    }
    return text.empty() ? "The system has no more memory to give" : text;
}

/// What the failed attempt had mapped may be free again by now, so this goes by the most that ever was.
bool stack_may_not_have_fitted() {
    std::ifstream status("/proc/self/status");
    std::string word;
    while (status >> word && word != "VmPeak:") {
    }
    std::uint64_t peak_kib = 0;
    status >> peak_kib;

    std::size_t stack_bytes = 0;
    pthread_attr_t defaults{};
    if (::pthread_getattr_default_np(&defaults) == 0) {
        ::pthread_attr_getstacksize(&defaults, &stack_bytes);
        ::pthread_attr_destroy(&defaults);
    }
    const std::uint64_t needed = (peak_kib << 10) + (2 * stack_bytes);
    return soft_limit(RLIMIT_AS).value_or(needed) < needed || soft_limit(RLIMIT_DATA).value_or(needed) < needed;
}

/// The kernel gives one error for all of these. Where two limits count threads, the lower is the likelier.
std::string thread_limit_text() {
    if (stack_may_not_have_fitted()) return memory_limit_text();
    const auto of_group = cgroup_task_limit("/");
    const auto of_user = soft_limit(RLIMIT_NPROC);
    if (of_group && (!of_user || *of_group <= *of_user)) {
        return fmt::format(
            "The limit on processes and threads is {} (pids.max, Docker's --pids-limit, systemd's TasksMax)",
            *of_group);
    }
    if (!of_user) return "The system allows no more threads (kernel.threads-max)";
    return fmt::format(
        "The limit on this user's processes and threads is {} (ulimit -u, Docker's --ulimit nproc, systemd's "
        "LimitNPROC)",
        *of_user);
}

/// Errors pass through several libraries, and only the system's words survive them all.
bool mentions(const std::exception& error, int code) {
    return std::string_view(error.what()).find(std::generic_category().message(code)) != std::string_view::npos;
}

/// Made beforehand, since by then there may be no memory to make them in.
struct LastWords {
    const char* program = "";
    std::string out_of_memory;
    std::terminate_handler usual_handler = nullptr;
};

LastWords& last_words() {
    static LastWords words;
    return words;
}

[[noreturn]] void exit_with(const char* cause) {
    for (const char* part : {last_words().program, ": ", cause, "\n"}) std::ignore = std::fputs(part, stderr);
    std::_Exit(1);
}

[[noreturn]] void exit_for_lack_of_memory() {
    const std::string& words = last_words().out_of_memory;
    exit_with(words.empty() ? "out of memory. See the limits on address space and data (ulimit -v and -d)"
                            : words.c_str());
}

void on_terminate() {
    try {
        if (const auto error = std::current_exception()) std::rethrow_exception(error);
        // There was no memory even for the exception.
        if (errno == ENOMEM) exit_for_lack_of_memory();
    } catch (const std::bad_alloc&) {
        exit_for_lack_of_memory();
    } catch (const std::exception& error) {
        const std::string cause = explain(error);
        if (cause != error.what() || dynamic_cast<const LimitReached*>(&error) != nullptr) exit_with(cause.c_str());
    }
    last_words().usual_handler();
}

}  // namespace

std::string explain(const std::exception& error) {
    if (dynamic_cast<const std::bad_alloc*>(&error) != nullptr) return "out of memory. " + memory_limit_text();
    if (dynamic_cast<const LimitReached*>(&error) != nullptr) return error.what();
    // This is all that std::thread says.
    if (error.what() == std::generic_category().message(EAGAIN)) return "cannot start a thread. " + thread_limit_text();
    if (mentions(error, ENFILE)) return error.what();
    if (mentions(error, EMFILE)) return fmt::format("{}. {}", error.what(), file_limit_text());
    // The words of SQLite and pugixml. With no limit set, the likelier cause is damaged input.
    const std::string_view text = error.what();
    const bool library_ran_out = (text.ends_with("out of memory") || text.ends_with("Could not allocate memory)")) &&
                                 (soft_limit(RLIMIT_AS) || soft_limit(RLIMIT_DATA));
    if (library_ran_out || mentions(error, ENOMEM)) return fmt::format("{}. {}", error.what(), memory_limit_text());
    return error.what();
}

void prepare_for_limits(const char* program) {
    if (rlimit files{}; ::getrlimit(RLIMIT_NOFILE, &files) == 0) {
        files.rlim_cur = files.rlim_max;
        ::setrlimit(RLIMIT_NOFILE, &files);
    }
#ifdef M_ARENA_MAX
    // Otherwise each thread's first allocation reserves 64 MiB of it.
    if (soft_limit(RLIMIT_AS)) ::mallopt(M_ARENA_MAX, 1);
#endif
    last_words().program = program;
    last_words().usual_handler = std::set_terminate(on_terminate);
    last_words().out_of_memory = explain(std::bad_alloc{});
}

void return_large_blocks_when_freed() {
#ifdef M_MMAP_THRESHOLD
    ::mallopt(M_MMAP_THRESHOLD, 32 << 10);
#endif
}

void return_free_pages() {
#ifdef __GLIBC__
    ::malloc_trim(0);
#endif
}

int spare_files(int least, int most) {
    std::vector<File> opened;
    while (std::ssize(opened) < most) {
        File file{Handle{::eventfd(0, EFD_CLOEXEC)}};
        if (!file) break;
        opened.push_back(std::move(file));
    }
    const auto spare = static_cast<int>(opened.size());
    if (spare >= least) return spare;
    throw LimitReached(
        fmt::format("it needs to open at least {} more files than it may. {}", least - spare, file_limit_text()));
}

}  // namespace scrump::platform
