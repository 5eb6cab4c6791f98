#pragma once

#include <memory>

#include "client/core/input_stream.hpp"
#include "shared/game/player.hpp"
#include "shared/protocol/tick.hpp"

// Prediction and reconciliation. Waiting for the server would make every press a round trip late, so the client runs
// its own player ahead of the server, through the same `step_player` that the server will run, and keeps each tick's
// result.
//
// A snapshot then says what really happened at a tick that is by now in the past. If that is what was kept, as it is
// unless something touched the player, there is nothing to do. If not, the client reconciles: it rolls back to the
// server's state, and replays the inputs that it has made since.
namespace scrump::client {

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
    struct Move {
        EventKind kind = EventKind::bark;
        protocol::Tick tick;
    };

    const PlayerState& state_at(protocol::Tick tick) const { return states_[tick.number % states_.size()]; }
    PlayerState& state_at(protocol::Tick tick) { return states_[tick.number % states_.size()]; }
    void predict_one_tick(const Input& input);
    void reset_to(protocol::Tick tick, const PlayerState& state);
    void follow_clock_back(const InputStream& inputs);
    void report_once(const Event& event, protocol::Tick tick);

    std::shared_ptr<const Level> level_;
    Slot slot_;
    protocol::Tick oldest_;  ///< Of the states that are still of use.
    protocol::Tick newest_;
    Events step_events_;
    Events new_moves_;
    std::size_t moves_reported_ = 0;
    std::array<Move, 32> recent_moves_{};
    std::array<PlayerState, InputStream::capacity> states_{};
};

}  // namespace scrump::client
