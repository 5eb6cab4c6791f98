#pragma once

#include <cstdint>
#include <optional>
#include <system_error>

namespace scrump::platform {

struct FileLimitRefusal {
    std::uint64_t hard_limit = 0;
    std::error_code cause;
};

/// Lets this process have that many files and sockets open at once. Unset if it now can.
std::optional<FileLimitRefusal> raise_file_limit(std::uint64_t needed);

}  // namespace scrump::platform
