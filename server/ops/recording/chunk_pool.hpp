#pragma once

#include <algorithm>
#include <array>
#include <atomic>

#include "shared/replay/chunk.hpp"

namespace scrump::server {

/// Passes chunks from one tick thread to the writer and back again, with no lock and no allocation.
class ChunkPool {
public:
    /// A chunk is a second, so this is about how long a disk may stall.
    static constexpr std::size_t capacity = 16;

    void reserve_for(const replay::Header& header) {
        for (Place& place : places_) place.chunk.reserve_for(header);
    }

    /// For the tick thread: an empty chunk, or null if the writer has them all. It is always the first that is
    /// free, so while the disk keeps up the others' pages are never touched.
    replay::Chunk* take_empty(int first_tick) {
        for (Place& place : places_) {
            if (place.is_full.load(std::memory_order_acquire)) continue;
            place.chunk.restart_at(first_tick);
            return &place.chunk;
        }
        return nullptr;
    }
    void hand_over(const replay::Chunk& chunk) { place_of(chunk).is_full.store(true, std::memory_order_release); }

    /// For the writer: the chunk that starts on this tick, or null if it has not been handed over.
    const replay::Chunk* find_full(int first_tick) const {
        for (const Place& place : places_) {
            if (place.is_full.load(std::memory_order_acquire) && place.chunk.first_tick == first_tick) {
                return &place.chunk;
            }
        }
        return nullptr;
    }
    void give_back(const replay::Chunk& chunk) { place_of(chunk).is_full.store(false, std::memory_order_release); }

private:
    struct Place {
        replay::Chunk chunk;
        std::atomic<bool> is_full = false;
    };

    Place& place_of(const replay::Chunk& chunk) {
        return *std::ranges::find(places_, &chunk, [](const Place& place) { return &place.chunk; });
    }

    std::array<Place, capacity> places_;
};

}  // namespace scrump::server
