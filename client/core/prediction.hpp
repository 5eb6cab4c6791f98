#pragma once

#include <memory>

#include "client/core/input_stream.hpp"
#include "shared/game/player.hpp"

namespace scrump::client {

/// Runs one's own player ahead of the server, so that a press shows at once.
///
/// Each input goes through the same `step_player` that the server will run, and the result is kept.
/// A snapshot says what really happened at a tick that is now in the past. If that is what was kept,
/// as it is unless something touched the player, nothing more is done. If not, the server's state
/// replaces it, and the inputs since are run again.
class Prediction {
public:
    /// Starts from the server's first word, and catches up with `inputs`.
    Prediction(std::shared_ptr<const Level> level, Slot slot, protocol::Tick tick, const PlayerState& state,
               const InputStream& inputs);

    /// Runs the inputs that are new.
    void catch_up(const InputStream& inputs);
    /// If the prediction for `tick` was wrong, by how many pixels.
    std::optional<double> reconcile(protocol::Tick tick, const PlayerState& truth, const InputStream& inputs);

    const PlayerState& now() const { return state_at(newest_); }
    const PlayerState& a_tick_ago() const { return newest_ == oldest_ ? now() : state_at(newest_ - 1); }
    /// One's own jumps, dashes and so on since the caller last cleared them, each only once.
    Events& new_moves() { return new_moves_; }

private:
    struct Identity {
        EventKind kind = EventKind::bark;
        protocol::Tick tick;
    };

    const PlayerState& state_at(protocol::Tick tick) const { return states_[tick.number % states_.size()]; }
    PlayerState& state_at(protocol::Tick tick) { return states_[tick.number % states_.size()]; }
    void restart_from(protocol::Tick tick, const PlayerState& state, const InputStream& inputs);
    void report_once(const Event& event, protocol::Tick tick);

    std::shared_ptr<const Level> level_;
    Slot slot_;
    protocol::Tick oldest_;  ///< Of the states that are still of use.
    protocol::Tick newest_;
    Events step_events_;
    Events new_moves_;
    std::size_t moves_reported_ = 0;
    std::array<Identity, 32> recent_moves_{};
    std::array<PlayerState, InputStream::capacity> states_{};
};

}  // namespace scrump::client
