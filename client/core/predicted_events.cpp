#include "client/core/predicted_events.hpp"

#include <cstdlib>

namespace scrump::client {
namespace {

/// A correction can shift a landing or a pick by a few ticks. It is still the same one.
constexpr int same_event_ticks = 10;

}  // namespace

bool PredictedEvents::note_predicted(const Event& event, protocol::Tick tick) {
    Shown* earlier = find(event, tick, Status::withdrawn);
    if (earlier != nullptr) {
        *earlier = {event, tick, Status::expected};
        return false;
    }
    shown_.push_back({event, tick, Status::expected});
    return true;
}

bool PredictedEvents::note_confirmed(const Event& event, protocol::Tick tick) {
    Shown* predicted = find(event, tick, Status::expected);
    if (predicted != nullptr) predicted->status = Status::confirmed;
    return predicted == nullptr;
}

void PredictedEvents::withdraw_unconfirmed() {
    for (Shown& shown : shown_) {
        if (shown.status == Status::expected) shown.status = Status::withdrawn;
    }
}

PredictedEvents::Shown* PredictedEvents::find(const Event& event, protocol::Tick tick, Status first) {
    Shown* nearest = nullptr;
    std::int64_t nearest_ticks = same_event_ticks + 1;
    for (Shown& shown : shown_) {
        const bool is_open = shown.status >= first && shown.status <= Status::withdrawn;
        const Event& other = shown.event;
        const bool is_alike = other.kind == event.kind && other.subject == event.subject && other.other == event.other;
        const std::int64_t ticks_apart = std::abs(std::int64_t{shown.tick - tick});
        if (!is_open || !is_alike || ticks_apart >= nearest_ticks) continue;
        nearest = &shown;
        nearest_ticks = ticks_apart;
    }
    return nearest;
}

}  // namespace scrump::client
