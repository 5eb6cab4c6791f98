#include "server/ops/recording/recorder.hpp"

#include "shared/replay/capture.hpp"

namespace scrump::server {

Recorder::Recorder(std::shared_ptr<Take> take, Doorbell& doorbell)
    : take_(std::move(take)), doorbell_(doorbell), chunk_(take_->chunks.take_empty(0)) {}

Recorder::~Recorder() {
    if (chunk_ == nullptr) return;
    if (chunk_->tick_count() > 0) take_->chunks.hand_over(*chunk_);
    take_->state = Take::State::over;
    doorbell_.ring();
}

void Recorder::began(const Level& level, std::span<const std::uint8_t> encoded_arena, const MatchRules& rules,
                     std::uint64_t seed) {
    replay::Header& header = take_->header;
    header.rules_version = rules_version;
    header.encoded_arena.assign(encoded_arena.begin(), encoded_arena.end());
    header.tuning = level.tuning;
    header.rules = rules;
    header.seed = seed;
}

void Recorder::player_added(const replay::Player& player) {
    if (chunk_ == nullptr) return;
    chunk_->seat_changes.push_back({.tick = chunk_->end_tick(), .player = player});
}

void Recorder::player_removed(Slot slot) {
    if (chunk_ == nullptr) return;
    chunk_->seat_changes.push_back({.tick = chunk_->end_tick(), .left = true, .player = {.slot = slot}});
}

void Recorder::stepped(const World& world, std::span<const Input> inputs, std::span<const Event> events) {
    if (chunk_ == nullptr) return;
    if (chunk_->end_tick() == 0) {
        take_->header.entity_count = static_cast<int>(world.entity_count());
        take_->chunks.reserve_for(take_->header);
    }
    replay::capture(world, inputs, events, *chunk_);
    if (chunk_->tick_count() == replay::max_chunk_ticks) start_next_chunk();
}

void Recorder::start_next_chunk() {
    const int next_tick = chunk_->end_tick();
    take_->chunks.hand_over(*chunk_);
    chunk_ = take_->is_wanted ? take_->chunks.take_empty(next_tick) : nullptr;
    if (chunk_ == nullptr) take_->state = Take::State::overrun;
    doorbell_.ring();
}

}  // namespace scrump::server
