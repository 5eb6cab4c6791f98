#pragma once

#include <chrono>
#include <thread>

namespace scrump::test {

/// Polls for what another thread or process will bring about. False if it has not after a minute.
template <typename Condition>
[[nodiscard]] bool wait_until(Condition holds) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes{1};
    while (!holds()) {
        if (std::chrono::steady_clock::now() > deadline) return false;
        std::this_thread::sleep_for(std::chrono::milliseconds{5});
    }
    return true;
}

}  // namespace scrump::test
