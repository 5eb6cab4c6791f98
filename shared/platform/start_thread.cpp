#include <system_error>

#include "shared/platform/limits.hpp"
#include "shared/platform/threads.hpp"

namespace scrump::platform {

std::thread start_thread(std::function<void()> body) try {
    return std::thread(std::move(body));
} catch (const std::system_error& error) {
    throw LimitReached(explain(error));
}

}  // namespace scrump::platform
