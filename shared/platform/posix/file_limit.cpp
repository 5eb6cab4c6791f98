#include "shared/platform/file_limit.hpp"

#include <sys/resource.h>

#include <algorithm>

#include "shared/platform/posix/descriptor.hpp"

namespace scrump::platform {

std::optional<FileLimitRefusal> raise_file_limit(std::uint64_t needed) {
    rlimit present{};
    if (::getrlimit(RLIMIT_NOFILE, &present) != 0 || present.rlim_cur >= needed) return std::nullopt;

    const rlimit raised{.rlim_cur = needed, .rlim_max = std::max<rlim_t>(needed, present.rlim_max)};
    if (::setrlimit(RLIMIT_NOFILE, &raised) == 0) return std::nullopt;
    return FileLimitRefusal{present.rlim_max, last_error()};
}

}  // namespace scrump::platform
