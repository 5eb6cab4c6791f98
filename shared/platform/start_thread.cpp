#include "shared/platform/threads.hpp"

namespace scrump::platform {

std::thread start_thread(std::function<void()> body) { return std::thread(std::move(body)); }

}  // namespace scrump::platform
