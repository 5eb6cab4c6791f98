#pragma once

#include <pthread.h>
#include <sys/resource.h>
#include <unistd.h>

#include <functional>
#include <thread>

#include "shared/platform/event_loop.hpp"

namespace scrump::server {

/// Runs a service, such as the HTTP server, on a loop and a thread of its own. The thread has a lower priority
/// than the game's, so that where they share a core the tick comes first.
template <typename Service>
class ServiceThread {
public:
    /// The service is made from the loop and `arguments`.
    template <typename... Arguments>
    explicit ServiceThread(const char* name, Arguments&&... arguments)
        : service_(loop_, std::forward<Arguments>(arguments)...), thread_([this, name] { run(name); }) {}

    ~ServiceThread() {
        loop_.post([this] { loop_.stop(); });
        thread_.join();
    }

private:
    static constexpr int added_niceness = 5;

    void run(const char* name) {
        ::pthread_setname_np(::pthread_self(), name);
        const auto self = static_cast<id_t>(::gettid());
        ::setpriority(PRIO_PROCESS, self, ::getpriority(PRIO_PROCESS, self) + added_niceness);
        loop_.run();
    }

    platform::EventLoop loop_;
    Service service_;
    std::thread thread_;
};

}  // namespace scrump::server
