#pragma once

#include <span>

#include "client/desktop/render/object_sprites.hpp"
#include "client/desktop/render/terrain.hpp"
#include "client/desktop/render/visual_effects.hpp"

namespace scrump::desktop {

/// Turns a map and everything on it into a list of quads. It needs no display: WorldRenderer hands the quads to the
/// screen.
class WorldBatcher {
public:
    WorldBatcher(const Atlas& atlas, Arena arena);
    WorldBatcher(const WorldBatcher&) = delete;
    WorldBatcher& operator=(const WorldBatcher&) = delete;

    void advance(const client::Scene& scene, std::span<const Event> events, double elapsed_ms);
    /// Valid until the next call.
    const SpriteBatch& compose(const client::Scene& scene, Point camera_centre, unsigned screen_width,
                               unsigned screen_height);

    bool screen_shake = true;

private:
    Arena arena_;
    TileMarks marks_;
    Terrain terrain_;
    VisualStates visuals_;
    ObjectSprites objects_;
    VisualEffects effects_;
    SpriteBatch batch_;
    double clock_ms_ = 0;
};

}  // namespace scrump::desktop
