#pragma once

#include <atomic>

#include "server/ops/recording/chunk_pool.hpp"

namespace scrump::server {

/// One round on its way to the disk: all that its Recorder and its ReplayWriter share.
struct Take {
    enum class State : std::uint8_t { running, over, overrun };

    replay::Header header;  ///< Complete before the first chunk is handed over.
    ChunkRelay chunks;
    std::atomic<State> state = State::running;  ///< Set by the recorder, after its last chunk.
    std::atomic<bool> is_wanted = true;         ///< Cleared by the writer, once it has given up.
};

/// Wakes the writer's thread. Ringing never waits.
class Doorbell {
public:
    void ring() {
        rung_ = 1;
        rung_.notify_one();
    }
    /// Returns at once if it has rung since the last wait.
    void wait() {
        rung_.wait(0);
        rung_.exchange(0);
    }

private:
    std::atomic<int> rung_ = 0;  ///< The kernel can wait on an int directly.
};

}  // namespace scrump::server
