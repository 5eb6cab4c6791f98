#pragma once

#include <span>

#include "client/desktop/world/feedback.hpp"
#include "client/desktop/world/figures.hpp"
#include "client/desktop/world/terrain.hpp"

namespace scrump::desktop {

/// The whole picture of a map as a list of quads. It needs no display: WorldView hands the quads to the screen.
class Stage {
public:
    Stage(const Atlas& atlas, Arena arena);
    Stage(const Stage&) = delete;
    Stage& operator=(const Stage&) = delete;

    void advance(const client::Scene& scene, std::span<const Event> events, double elapsed_ms);
    /// Valid until the next call.
    const SpriteBatch& compose(const client::Scene& scene, Point camera_centre, unsigned screen_width,
                               unsigned screen_height);

    bool screen_shake = true;

private:
    Arena arena_;
    TileMarks marks_;
    Terrain terrain_;
    Cast cast_;
    Figures figures_;
    Feedback feedback_;
    SpriteBatch batch_;
    double clock_ms_ = 0;
};

}  // namespace scrump::desktop
