#pragma once

#include <functional>
#include <thread>

#include "shared/platform/event_loop.hpp"
#include "shared/platform/threads.hpp"

namespace scrump::server {

/// Runs a service, such as the HTTP server, on a loop and a thread of its own. The thread has a lower priority
/// than the game's, so that where they share a core the tick comes first.
template <typename Service>
class ServiceThread {
public:
    /// The service is made from the loop and `arguments`.
    template <typename... Arguments>
    explicit ServiceThread(const char* name, Arguments&&... arguments)
        : service_(loop_, std::forward<Arguments>(arguments)...),
          thread_(platform::start_thread([this, name] { run(name); })) {}

    ~ServiceThread() {
        loop_.post([this] { loop_.stop(); });
        thread_.join();
    }

    /// Calls `use` with the service, on its thread.
    void post(std::function<void(Service&)> use) {
        loop_.post([this, use = std::move(use)] { use(service_); });
    }

private:
    void run(const char* name) {
        platform::name_this_thread(name);
        platform::lower_this_threads_priority();
        loop_.run();
    }

    platform::EventLoop loop_;
    Service service_;
    std::thread thread_;
};

}  // namespace scrump::server
