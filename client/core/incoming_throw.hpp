#pragma once

#include <optional>

#include "client/core/scene.hpp"
#include "client/core/snapshot_history.hpp"
#include "shared/map/arena.hpp"

// A throw is judged by its thrower's screen, where the victim is a round trip behind. So when the victim hears of a
// hit, the cashew on their own screen has not reached them, and is not quite heading for them. It is steered the rest
// of the way, and the hit is held back for those few ticks, so that nobody is hurt by a cashew that they see somewhere
// else.
namespace scrump::client {

/// Whether the hit that `attacker` landed at `tick`, which the newest snapshot reports, was a throw.
bool was_hit_by_throw(const SnapshotHistory& history, Slot attacker, protocol::Tick tick);

class IncomingThrow {
public:
    /// Times are on the timeline of interpolation. The server landed the hit at `hit_time`.
    IncomingThrow(Slot thrower, double now, double hit_time);

    double arrival() const { return arrival_; }
    /// Takes the place of that thrower's cashew in `scene`, which must have one's own player.
    void draw(Scene& scene, const Scene& previous, double now, View view);

private:
    Slot thrower_;
    double departure_;
    double arrival_;
    std::optional<SceneEntity> start_;
};

}  // namespace scrump::client
