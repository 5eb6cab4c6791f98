#pragma once

#include <functional>
#include <memory>

#include "shared/net/time.hpp"

namespace boost::asio {
class io_context;
}

namespace scrump::platform {

inline net::Time now() { return std::chrono::steady_clock::now(); }

/// An Asio io_context behind a header that is quick to compile. One thread runs it.
class EventLoop {
public:
    EventLoop();
    ~EventLoop();

    /// Runs until `stop`, sleeping when there is nothing to do.
    void run();
    /// `stop` and `post` may be called from any thread.
    void stop();
    void post(std::function<void()> work);
    /// Calls `handler` on this loop for every SIGINT, SIGTERM and SIGHUP. With `on_reload`, SIGHUP goes to that
    /// instead.
    void on_termination(std::function<void()> handler, std::function<void()> on_reload = {});

    boost::asio::io_context& context();

private:
    struct Asio;
    std::unique_ptr<Asio> asio_;
};

/// Calls back once for each `set`; a later `set` replaces an earlier one. Destroy it on its loop's thread,
/// or when the loop has stopped.
class Timer {
public:
    Timer(EventLoop& loop, std::function<void()> on_expiry);
    ~Timer();

    void set(net::Time when);

private:
    struct Asio;
    std::shared_ptr<Asio> asio_;
};

}  // namespace scrump::platform
