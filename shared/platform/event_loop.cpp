#include "shared/platform/event_loop.hpp"

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <optional>

#include "shared/platform/signals.hpp"

namespace scrump::platform {

namespace asio = boost::asio;

struct EventLoop::Asio {
    asio::io_context context{1};
    std::optional<asio::signal_set> signals;
    std::function<void()> on_termination;
    std::function<void()> on_reload;

    void await_signal() {
        signals->async_wait([this](const boost::system::error_code& error, int signal) {
            if (error) return;
            await_signal();
            (on_reload && signal == reload_signal() ? on_reload : on_termination)();
        });
    }
};

EventLoop::EventLoop() : asio_(std::make_unique<Asio>()) {}
EventLoop::~EventLoop() = default;

void EventLoop::run() {
    auto keep_running = asio::make_work_guard(asio_->context);
    asio_->context.run();
    keep_running.reset();  // This stops the context too, so it must come before the restart.
    asio_->context.restart();
}

void EventLoop::stop() { asio_->context.stop(); }

void EventLoop::post(std::function<void()> work) { asio::post(asio_->context, std::move(work)); }

void EventLoop::on_termination(std::function<void()> handler, std::function<void()> on_reload) {
    asio_->on_reload = std::move(on_reload);
    asio_->on_termination = std::move(handler);
    asio_->signals.emplace(asio_->context);
    for (const int signal : termination_signals()) asio_->signals->add(signal);
    if (const auto signal = reload_signal(); signal && asio_->on_reload) asio_->signals->add(*signal);
    asio_->await_signal();
}

asio::io_context& EventLoop::context() { return asio_->context; }

struct Timer::Asio {
    asio::basic_waitable_timer<net::Time::clock, asio::wait_traits<net::Time::clock>, asio::io_context::executor_type>
        timer;
    std::function<void()> on_expiry;
    std::uint64_t setting = 0;
};

Timer::Timer(EventLoop& loop, std::function<void()> on_expiry)
    : asio_(std::make_shared<Asio>(decltype(Asio::timer){loop.context()}, std::move(on_expiry))) {}
Timer::~Timer() = default;

void Timer::set(net::Time when) {
    asio_->timer.expires_at(when);
    // Asio cannot cancel a wait that has expired but not yet been called, so the handler checks for itself.
    asio_->timer.async_wait([weak = std::weak_ptr{asio_}, setting = ++asio_->setting](boost::system::error_code error) {
        const auto self = weak.lock();
        if (!error && self && self->setting == setting) self->on_expiry();
    });
}

}  // namespace scrump::platform
