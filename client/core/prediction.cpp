#include "client/core/prediction.hpp"

#include <algorithm>
#include <cmath>

namespace scrump::client {
namespace {

/// A correction can shift a landing by a few ticks. It is still the same landing.
constexpr int same_move_ticks = 8;

double pixels_between(const PlayerState& one, const PlayerState& other) {
    const double across = one.position.x.to_double() - other.position.x.to_double();
    const double down = one.position.y.to_double() - other.position.y.to_double();
    return std::hypot(across, down);
}

}  // namespace

Prediction::Prediction(std::shared_ptr<const Level> level, Slot slot, protocol::Tick tick, const PlayerState& state,
                       const InputStream& inputs)
    : level_(std::move(level)), slot_(slot) {
    reset_to(tick, state);
    catch_up(inputs);
}

void Prediction::catch_up(const InputStream& inputs) {
    if (inputs.newest() < newest_) follow_clock_back(inputs);

    while (newest_ != inputs.newest()) {
        const InputStream::Entry* next = inputs.find(newest_ + 1);
        // Too far behind to replay, so stand still until a snapshot says more.
        if (next == nullptr) return reset_to(inputs.newest(), now());
        predict_one_tick(next->input);
    }
}

void Prediction::predict_one_tick(const Input& input) {
    PlayerState player = now();
    step_events_.clear();
    step_player(player, input, *level_, slot_, step_events_);

    ++newest_;
    state_at(newest_) = player;
    for (const Event& event : step_events_) report_once(event, newest_);
}

std::optional<double> Prediction::reconcile(protocol::Tick tick, const PlayerState& truth, const InputStream& inputs) {
    const bool was_kept = tick <= newest_ && newest_ - tick < InputStream::capacity;
    const PlayerState& predicted = was_kept ? state_at(tick) : now();
    if (was_kept && predicted == truth) {
        oldest_ = std::max(oldest_, tick - 1);
        return std::nullopt;
    }

    const double error = pixels_between(predicted, truth);
    reset_to(tick, truth);  // Roll back,
    catch_up(inputs);       // and replay.
    return error;
}

void Prediction::reset_to(protocol::Tick tick, const PlayerState& state) {
    state_at(tick) = state;
    oldest_ = tick;
    newest_ = tick;
}

/// Clock sync has jumped back, so the ticks after the newest input will be made again.
void Prediction::follow_clock_back(const InputStream& inputs) {
    const protocol::Tick tick = inputs.newest();
    const bool was_kept = tick >= oldest_ && inputs.find(tick) != nullptr;
    if (!was_kept) return reset_to(tick, now());
    newest_ = tick;
}

/// A replay makes the same moves again, and their sounds must not play twice.
void Prediction::report_once(const Event& event, protocol::Tick tick) {
    if (!is_own_move(event.kind)) return;
    const auto is_the_same = [&](const Move& move) {
        const bool is_near = move.tick >= tick - same_move_ticks && move.tick <= tick + same_move_ticks;
        return move.kind == event.kind && is_near;
    };
    if (std::ranges::any_of(recent_moves_, is_the_same)) return;

    recent_moves_[moves_reported_ % recent_moves_.size()] = {event.kind, tick};
    ++moves_reported_;
    new_moves_.push_back(event);
}

}  // namespace scrump::client
