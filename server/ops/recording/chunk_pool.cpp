#include "server/ops/recording/chunk_pool.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace scrump::server {
namespace {

std::int64_t bytes_of_a_chunk(const replay::Header& header) {
    const auto bytes_of_a_tick =
        (header.entity_count * sizeof(Entity)) + (header.rules.max_players * sizeof(replay::PlayerFrame));
    return static_cast<std::int64_t>(bytes_of_a_tick) * replay::max_chunk_ticks;
}

}  // namespace

ChunkPool::~ChunkPool() {
    for (Place& place : places_) release(place);
}

void ChunkPool::reserve_for(const replay::Header& header) {
    header_ = &header;
    for (Place& place : std::span(places_).first(steady_chunks)) place.chunk.reserve_for(header);
}

replay::Chunk* ChunkPool::take_empty(int first_tick) {
    for (std::size_t index = 0; index < capacity; ++index) {
        Place& place = places_[index];
        if (place.is_full.load(std::memory_order_acquire)) continue;
        if (index >= assured_chunks && allowance_ != nullptr) {
            if (!allowance_->take(bytes_of_a_chunk(*header_))) return nullptr;
            place.borrowed_bytes = bytes_of_a_chunk(*header_);
        }
        if (index >= steady_chunks) place.chunk.reserve_for(*header_);
        place.chunk.restart_at(first_tick);
        return &place.chunk;
    }
    return nullptr;
}

void ChunkPool::hand_over(const replay::Chunk& chunk) {
    places_[index_of(chunk)].is_full.store(true, std::memory_order_release);
}

const replay::Chunk* ChunkPool::find_full(int first_tick) const {
    for (const Place& place : places_) {
        if (place.is_full.load(std::memory_order_acquire) && place.chunk.first_tick == first_tick) return &place.chunk;
    }
    return nullptr;
}

void ChunkPool::give_back(const replay::Chunk& chunk) {
    const std::size_t index = index_of(chunk);
    if (index >= steady_chunks) release(places_[index]);
    places_[index].is_full.store(false, std::memory_order_release);
}

std::size_t ChunkPool::index_of(const replay::Chunk& chunk) const {
    const auto address = [](const Place& place) { return &place.chunk; };
    return static_cast<std::size_t>(std::ranges::find(places_, &chunk, address) - places_.begin());
}

void ChunkPool::release(Place& place) {
    place.chunk = {};
    if (place.borrowed_bytes > 0) allowance_->give_back(std::exchange(place.borrowed_bytes, 0));
}

}  // namespace scrump::server
