#include "client/bots/file_limit.hpp"

#include <fmt/format.h>
#include <sys/resource.h>

#include <algorithm>
#include <cerrno>
#include <stdexcept>
#include <system_error>

namespace scrump::bots {

void allow_sockets(int count) {
    constexpr rlim_t other_files = 64;
    const rlim_t needed = static_cast<rlim_t>(count) + other_files;
    rlimit present{};
    if (getrlimit(RLIMIT_NOFILE, &present) != 0 || present.rlim_cur >= needed) return;

    const rlimit raised{.rlim_cur = needed, .rlim_max = std::max(needed, present.rlim_max)};
    if (setrlimit(RLIMIT_NOFILE, &raised) == 0) return;
    const std::string cause = std::generic_category().message(errno);
    throw std::runtime_error(
        fmt::format("{} bots need {} open files, and the hard limit of {} cannot be raised ({}); raise it "
                    "(ulimit -Hn, or docker's --ulimit nofile), or split the bots between processes",
                    count, needed, present.rlim_max, cause));
}

}  // namespace scrump::bots
