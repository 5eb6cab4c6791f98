#include "client/core/prediction.hpp"

#include <algorithm>
#include <cmath>

namespace scrump::client {
namespace {

/// A correction can shift a landing by a few ticks. It is still the same landing.
constexpr int same_move_ticks = 8;

}  // namespace

Prediction::Prediction(std::shared_ptr<const Level> level, Slot slot, protocol::Tick tick, const PlayerState& state,
                       const InputStream& inputs)
    : level_(std::move(level)), slot_(slot) {
    restart_from(tick, state, inputs);
}

void Prediction::catch_up(const InputStream& inputs) {
    if (inputs.newest() < newest_) {  // The clock was set back.
        const bool still_kept = inputs.find(inputs.newest()) != nullptr && inputs.newest() >= oldest_;
        if (!still_kept) state_at(oldest_ = inputs.newest()) = now();
        newest_ = inputs.newest();
    }
    while (newest_ != inputs.newest()) {
        PlayerState player = now();
        const InputStream::Entry* entry = inputs.find(newest_ + 1);
        if (entry == nullptr) {  // Too far behind to replay. Stand still until a snapshot says more.
            state_at(oldest_ = newest_ = inputs.newest()) = player;
            return;
        }
        step_events_.clear();
        step_player(player, entry->input, *level_, slot_, step_events_);
        state_at(++newest_) = player;
        for (const Event& event : step_events_) report_once(event, newest_);
    }
}

std::optional<double> Prediction::reconcile(protocol::Tick tick, const PlayerState& truth, const InputStream& inputs) {
    const bool kept = tick <= newest_ && newest_ - tick < InputStream::capacity;
    const PlayerState& predicted = kept ? state_at(tick) : now();
    if (kept && predicted == truth) {
        oldest_ = std::max(oldest_, tick - 1);
        return std::nullopt;
    }
    const double distance = std::hypot(predicted.position.x.to_double() - truth.position.x.to_double(),
                                       predicted.position.y.to_double() - truth.position.y.to_double());
    restart_from(tick, truth, inputs);
    return distance;
}

void Prediction::restart_from(protocol::Tick tick, const PlayerState& state, const InputStream& inputs) {
    oldest_ = newest_ = tick;
    state_at(tick) = state;
    catch_up(inputs);
}

void Prediction::report_once(const Event& event, protocol::Tick tick) {
    const auto is_same = [&](const Identity& seen) {
        return seen.kind == event.kind && seen.tick >= tick - same_move_ticks && seen.tick <= tick + same_move_ticks;
    };
    if (!is_own_move(event.kind) || std::ranges::any_of(recent_moves_, is_same)) return;
    recent_moves_[moves_reported_++ % recent_moves_.size()] = {event.kind, tick};
    new_moves_.push_back(event);
}

}  // namespace scrump::client
