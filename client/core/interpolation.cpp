#include "client/core/interpolation.hpp"

#include <algorithm>

#include "shared/game/sight.hpp"

namespace scrump::client {
namespace {

using Snapshot = SnapshotHistory::Frame;

/// Where a moment lies among the snapshots.
struct Interval {
    const Snapshot* from = nullptr;    ///< What is drawn. Null if there is nothing yet.
    const Snapshot* toward = nullptr;  ///< Where it is heading. Null if that is unknown.
    double fraction = 0;               ///< Of the way there. Negative to carry on away from an older snapshot.
};

Interval interval_at(const SnapshotHistory& history, const Timeline& timeline, double time) {
    const protocol::Tick tick = timeline.tick_at(time);
    const Snapshot* earlier = history.newest_at_or_before(tick);
    const Snapshot* later = history.oldest_after(tick);
    if (earlier == nullptr) return {.from = later};

    const double ticks_since = time - timeline.at(*earlier->tick);
    if (later != nullptr) return {earlier, later, ticks_since / (*later->tick - *earlier->tick)};

    const Snapshot* before_that = history.newest_at_or_before(*earlier->tick - 1);
    if (before_that == nullptr) return {.from = earlier};
    const double ticks_extrapolated = std::min<double>(ticks_since, max_extrapolation_ticks);
    return {earlier, before_that, -ticks_extrapolated / (*earlier->tick - *before_that->tick)};
}

/// Itself, if it is gone there or its slot has been reused: a respawn is a cut, not a flight across the map.
const Entity& counterpart(const Snapshot* snapshot, Slot slot, const Entity& entity) {
    const Entity* found = snapshot != nullptr ? snapshot->find(slot) : nullptr;
    return found != nullptr && found->same_as(entity) ? *found : entity;
}

float blend(double from, double to, double fraction) { return static_cast<float>(from + (to - from) * fraction); }

}  // namespace

std::optional<protocol::Tick> interpolate_snapshots(const SnapshotHistory& history, const Timeline& timeline,
                                                    double time, Slot own_slot, std::vector<SceneEntity>& entities) {
    const Interval interval = interval_at(history, timeline, time);
    if (interval.from == nullptr) return std::nullopt;

    for (const auto& [slot, from] : interval.from->entities()) {
        if (slot == own_slot) continue;
        const Entity& toward = counterpart(interval.toward, slot, from);
        const float x = blend(from.x, toward.x, interval.fraction);
        const float y = blend(from.y, toward.y, interval.fraction);
        const float z = blend(from.z, toward.z, interval.fraction);
        entities.push_back({.slot = slot, .look = from, .position = {x, y}, .z = std::max(z, 0.F)});
    }
    return interval.from->tick;
}

SceneEntity interpolate_own_player(Slot slot, const PlayerState& a_tick_ago, const PlayerState& now, double fraction) {
    const bool respawned = a_tick_ago.generation != now.generation;
    return interpolate_body(slot, describe(now), respawned ? now : a_tick_ago, now, fraction);
}

SceneEntity interpolate_body(Slot slot, const Entity& look, const Body& a_tick_ago, const Body& now, double fraction) {
    const Point from = to_point(a_tick_ago.position);
    const Point to = to_point(now.position);
    const float x = blend(from.x, to.x, fraction);
    const float y = blend(from.y, to.y, fraction);
    const float z = blend(a_tick_ago.z.to_double(), now.z.to_double(), fraction);
    return {.slot = slot, .look = look, .position = {x, y}, .z = z};
}

}  // namespace scrump::client
