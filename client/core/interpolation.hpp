#pragma once

#include "client/core/scene.hpp"
#include "client/core/snapshot_history.hpp"
#include "client/core/timeline.hpp"
#include "shared/game/player.hpp"

// Interpolation. Snapshots come 30 times a second, unevenly, and some never do. Drawing each as it came would stutter.
//
// So everything but one's own player is drawn a little in the past, at a moment that lies between two snapshots which
// have both arrived, and its position is blended between the two. A lost snapshot only makes the gap wider. If the
// later one has not come at all, things carry on as they were going for a few ticks (extrapolation), and then wait.
// clock_sync.hpp decides how far in the past.
namespace scrump::client {

/// Appends, in slot order, everything but `own_slot` as it was at `time` on the timeline. Returns the tick of the
/// snapshot that they come from, if there is one.
std::optional<protocol::Tick> interpolate_snapshots(const SnapshotHistory& history, const Timeline& timeline,
                                                    double time, Slot own_slot, std::vector<SceneEntity>& entities);

/// One's own player, `fraction` of the way through its last predicted tick, since frames fall between ticks too.
SceneEntity interpolate_own_player(Slot slot, const PlayerState& a_tick_ago, const PlayerState& now, double fraction);
/// The same for anything else that is predicted.
SceneEntity interpolate_body(Slot slot, const Entity& look, const Body& a_tick_ago, const Body& now, double fraction);

}  // namespace scrump::client
