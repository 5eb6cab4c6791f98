#pragma once

#include <array>
#include <atomic>

#include "shared/replay/chunk.hpp"

namespace scrump::server {

/// The memory that all recordings together may take while they wait for a stalled disk.
class StallAllowance {
public:
    explicit StallAllowance(std::int64_t bytes) : left_(bytes) {}

    bool take(std::int64_t bytes) {
        if (left_.fetch_sub(bytes) >= bytes) return true;
        give_back(bytes);
        return false;
    }
    void give_back(std::int64_t bytes) { left_ += bytes; }

private:
    std::atomic<std::int64_t> left_;
};

/// Passes chunks from one tick thread to the writer and back again, with no lock. While the disk keeps up, two chunks
/// take turns and nothing is allocated. The others have memory only during a stall: if it were reserved beforehand,
/// the allocator would hand out used pages for it, round after round, until all were resident.
class ChunkPool {
public:
    /// A chunk is a second, so this is about how long a disk may stall.
    static constexpr std::size_t capacity = 16;
    static constexpr std::size_t steady_chunks = 2;
    /// Those beyond this many come out of the allowance.
    static constexpr std::size_t assured_chunks = 4;

    /// `allowance`, if there is one, must outlive this.
    explicit ChunkPool(StallAllowance* allowance = nullptr) : allowance_(allowance) {}
    ~ChunkPool();

    /// For the tick thread, once the header is complete. It must outlive this.
    void reserve_for(const replay::Header& header);
    /// For the tick thread: an empty chunk, or null if the writer has all that there can be.
    replay::Chunk* take_empty(int first_tick);
    void hand_over(const replay::Chunk& chunk);

    /// For the writer: the chunk that starts on this tick, or null if it has not been handed over.
    const replay::Chunk* find_full(int first_tick) const;
    void give_back(const replay::Chunk& chunk);

private:
    struct Place {
        replay::Chunk chunk;
        std::int64_t borrowed_bytes = 0;
        std::atomic<bool> is_full = false;
    };

    std::size_t index_of(const replay::Chunk& chunk) const;
    void release(Place& place);

    StallAllowance* allowance_;
    const replay::Header* header_ = nullptr;
    std::array<Place, capacity> places_;
};

}  // namespace scrump::server
