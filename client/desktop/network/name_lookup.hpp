#pragma once

#include <chrono>
#include <concepts>
#include <future>
#include <optional>
#include <thread>
#include <utility>

namespace scrump::desktop {

/// Runs a look-up that may block on a thread of its own. Nothing waits for that thread, not even the destructor,
/// so `look_up` must own all that it uses.
template <class Answer>
class NameLookup {
public:
    explicit NameLookup(std::invocable auto look_up) {
        std::packaged_task<Answer()> task{std::move(look_up)};
        answer_ = task.get_future();
        std::thread{std::move(task)}.detach();
    }

    /// Nothing until the answer has come. Throws std::runtime_error if the name was not found.
    std::optional<Answer> result() const {
        if (answer_.wait_for(std::chrono::seconds{0}) != std::future_status::ready) return std::nullopt;
        return answer_.get();
    }

private:
    std::shared_future<Answer> answer_;
};

}  // namespace scrump::desktop
