#include "server/ops/admin/slow_commands.hpp"

#include <atomic>
#include <mutex>

#include "shared/platform/threads.hpp"

namespace scrump::server {
namespace {

std::atomic<bool>& abandoned_work() {
    static std::atomic<bool> any = false;
    return any;
}

SlowCommands::Finish rethrowing_current_exception() {
    return [error = std::current_exception()]() -> AdminReply { std::rethrow_exception(error); };
}

SlowCommands::Finish outcome_of(const SlowCommands::Work& work) try { return work(); } catch (const std::exception&) {
    return rethrowing_current_exception();
}

}  // namespace

/// How a thread reaches the loop, for as long as there is one.
struct SlowCommands::WayBack {
    void post(std::function<void()> handler) {
        const std::lock_guard lock(mutex);
        if (loop != nullptr) loop->post(std::move(handler));
    }

    std::mutex mutex;
    platform::EventLoop* loop = nullptr;
};

SlowCommands::SlowCommands(platform::EventLoop& loop) : way_back_(std::make_shared<WayBack>()) {
    way_back_->loop = &loop;
}

SlowCommands::~SlowCommands() {
    const std::lock_guard lock(way_back_->mutex);
    way_back_->loop = nullptr;
    for (auto& [name, queue] : queues_) {
        if (!queue.thread.joinable()) continue;
        queue.thread.detach();
        abandoned_work() = true;
    }
}

bool SlowCommands::has_abandoned_work() { return abandoned_work(); }

void SlowCommands::add(const std::string& name, Start start, OnEnd on_end) {
    Queue& queue = queues_[name];
    if (queue.commands.size() > max_waiting) {
        throw std::runtime_error(std::to_string(max_waiting) + " " + name + " commands are already waiting their turn");
    }
    queue.commands.push_back({std::move(start), std::move(on_end)});
    if (queue.commands.size() == 1) start_first(queue);
}

void SlowCommands::start_first(Queue& queue) {
    const auto end_with = [this, &queue, way_back = way_back_](Finish finish) {
        way_back->post([this, &queue, finish = std::move(finish)] { end_first(queue, finish); });
    };
    try {
        queue.thread = platform::start_thread([end_with, work = queue.commands.front().start()] {
            platform::name_this_thread("scrump-command");
            end_with(outcome_of(work));
        });
    } catch (const std::exception&) {
        end_with(rethrowing_current_exception());
    }
}

void SlowCommands::end_first(Queue& queue, const Finish& finish) {
    if (queue.thread.joinable()) queue.thread.join();
    queue.commands.front().on_end(finish);
    queue.commands.pop_front();
    if (!queue.commands.empty()) start_first(queue);
}

}  // namespace scrump::server
