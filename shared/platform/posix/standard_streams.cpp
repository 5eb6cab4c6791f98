#include "shared/platform/standard_streams.hpp"

#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <climits>

#include "shared/platform/posix/descriptor.hpp"

namespace scrump::platform {
namespace {

bool wait_until_writable(Handle output, const std::function<bool()>& out_of_time) {
    for (pollfd watched{descriptor_of(output), POLLOUT, 0};;) {
        const bool last_try = out_of_time();
        if (::poll(&watched, 1, last_try ? 0 : 100) > 0) return true;
        if (last_try) return false;
    }
}

}  // namespace

Handle standard_output() { return Handle{STDOUT_FILENO}; }

void write_or_give_up(Handle output, std::string_view text, const std::function<bool()>& out_of_time) {
    while (!text.empty() && wait_until_writable(output, out_of_time)) {
        // A pipe that polls as writable takes PIPE_BUF bytes without blocking.
        const auto written = ::write(descriptor_of(output), text.data(), std::min<std::size_t>(text.size(), PIPE_BUF));
        if (written < 0 && errno != EINTR && errno != EAGAIN) return;
        if (written > 0) text.remove_prefix(static_cast<std::size_t>(written));
    }
}

SilencedStandardError::SilencedStandardError() : original_(Handle{::dup(STDERR_FILENO)}) {
    const File nowhere = open_file("/dev/null", O_WRONLY);
    if (original_ && nowhere) ::dup2(descriptor_of(nowhere), STDERR_FILENO);
}

SilencedStandardError::~SilencedStandardError() {
    if (original_) ::dup2(descriptor_of(original_), STDERR_FILENO);
}

}  // namespace scrump::platform
