#pragma once

#include <array>

namespace scrump::desktop {

/// Where in a replay the viewer is, and how fast that moves. It stops at either end.
class Playhead {
public:
    explicit Playhead(int tick_count) : last_tick_(tick_count - 1) {}

    void advance(double elapsed_ms);
    void seek(int tick);
    /// At the end, it starts again.
    void toggle_pause();
    void pause() { paused_ = true; }
    /// One notch faster, or with -1 slower.
    void change_speed(int notches);

    /// The tick that is shown, or is being blended into.
    int tick() const;
    /// How far the picture has come from the tick before: above 0, and at most 1.
    double blend() const { return 1 - (tick() - position_); }
    int last_tick() const { return last_tick_; }
    bool is_at_end() const { return position_ >= last_tick_; }
    bool is_playing() const { return !paused_ && !is_at_end(); }
    double speed() const { return speeds[notch_]; }

private:
    static constexpr std::array speeds{0.125, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0};

    int last_tick_;
    double position_ = 0;
    int notch_ = 3;
    bool paused_ = false;
};

}  // namespace scrump::desktop
