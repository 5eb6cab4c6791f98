#pragma once

#include <vector>

#include "client/desktop/render/render_state.hpp"
#include "shared/replay/reader.hpp"

namespace scrump::desktop {

/// Turns a replay's stored states into RenderStates. It runs no rules, so a replay outlives those it was played under.
class Playback {
public:
    explicit Playback(replay::Reader replay);

    /// Goes on to `tick`, and gathers what happened on the way. `blend` is as the Playhead's.
    void play_to(int tick, double blend);
    /// Goes to any tick, and nothing happens on the way.
    void jump_to(int tick);

    int tick() const { return tick_; }
    const RenderState& state() const { return state_; }
    const replay::Reader& replay() const { return replay_; }
    /// What the player in this slot holds down, if anyone is there.
    Buttons held_by(Slot slot) const { return slot < players_.size() ? players_[slot].input.held : Buttons{}; }

private:
    void gather(int tick);
    void load(int tick);
    void compose_scene(double blend);

    replay::Reader replay_;
    int tick_ = 0;
    std::vector<Entity> before_;
    std::vector<Entity> now_;
    std::vector<replay::PlayerFrame> players_;
    RenderState state_;
};

}  // namespace scrump::desktop
