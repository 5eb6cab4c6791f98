#pragma once

#include <deque>
#include <map>
#include <thread>

#include "server/ops/admin/admin_message.hpp"

namespace scrump::server {

/// Keeps a slow command from holding up other commands, or a stop. Such a command has three parts:
///
///  1. `Start` runs on the loop. It checks the request, and copies what the work needs.
///  2. `Work` runs on a thread of its own. A stop does not wait for it, so it must own everything that it touches:
///     no log, no settings, no `this`.
///  3. `Finish` runs on the loop again, unless that has stopped, and puts the outcome in force.
///
/// Commands of one name take turns, so that the last one given is the last to take effect.
/// Destroy this when its loop has stopped.
class SlowCommands {
public:
    static constexpr std::size_t max_waiting = 64;

    using Finish = std::function<AdminReply()>;
    using Work = std::function<Finish()>;
    using Start = std::function<Work()>;
    /// Called on the loop, with a function that finishes the command, or throws what an earlier part threw.
    using OnEnd = std::function<void(const Finish&)>;

    explicit SlowCommands(platform::EventLoop& loop);
    ~SlowCommands();

    /// Throws std::runtime_error if too many of that name are waiting.
    void add(const std::string& name, Start start, OnEnd on_end);

    /// Whether work that a stop left behind may still be running. If so, the process must exit without destroying
    /// its static objects.
    static bool has_abandoned_work();

private:
    struct Waiting {
        Start start;
        OnEnd on_end;
    };
    struct Queue {
        std::deque<Waiting> commands;  ///< The first is under way.
        std::thread thread;
    };
    struct WayBack;

    void start_first(Queue& queue);
    void end_first(Queue& queue, const Finish& finish);

    std::shared_ptr<WayBack> way_back_;
    std::map<std::string, Queue> queues_;
};

}  // namespace scrump::server
