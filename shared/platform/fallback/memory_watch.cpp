#include "shared/platform/memory_watch.hpp"

namespace scrump::platform {

struct MemoryWatch::Watcher {};

MemoryWatch::MemoryWatch(const char* /*program*/) {}
MemoryWatch::~MemoryWatch() = default;

}  // namespace scrump::platform
