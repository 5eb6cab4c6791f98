#pragma once

#include <boost/circular_buffer.hpp>

#include "shared/game/event.hpp"
#include "shared/protocol/tick.hpp"

namespace scrump::client {

/// Sees that each thing makes its sound and its effect once. One pick can come up three times: when it is first
/// predicted, when a correction has those ticks replayed, and when the server reports it.
class PredictedEvents {
public:
    /// Each of these returns whether the event is new, and so should be shown.
    bool note_predicted(const Event& event, protocol::Tick tick);
    bool note_confirmed(const Event& event, protocol::Tick tick);
    /// The prediction has been rolled back, and may come up with any of its events again.
    void withdraw_unconfirmed();

private:
    enum class Status : std::uint8_t { expected, withdrawn, confirmed };
    struct Shown {
        Event event;
        protocol::Tick tick;
        Status status = Status::expected;
    };

    /// The nearest in time that is the same event, and whose status is from `first` to `withdrawn`.
    Shown* find(const Event& event, protocol::Tick tick, Status first);

    boost::circular_buffer<Shown> shown_{64};
};

}  // namespace scrump::client
