#pragma once

#include <memory>

namespace scrump::platform {

/// At a container's memory limit no allocation fails: the kernel kills the process, without a word. While this lives
/// it watches for that limit coming close, and then ends the process itself, with a message and status 1.
/// It is for the start, when there is nothing to save.
class MemoryWatch {
public:
    explicit MemoryWatch(const char* program);
    ~MemoryWatch();

private:
    struct Watcher;
    std::unique_ptr<Watcher> watcher_;
};

}  // namespace scrump::platform
