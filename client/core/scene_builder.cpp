#include "client/core/scene_builder.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace scrump::client {
namespace {

/// When snapshots stop, things coast for this long and then wait.
constexpr double max_extrapolation_ticks = 5;
/// After 100 ms, a twentieth of a correction is left.
constexpr double smoothing_seconds = 0.033;

float blend(double from, double to, double fraction) { return static_cast<float>(from + (to - from) * fraction); }
Point to_point(Vec2 position) {
    return {static_cast<float>(position.x.to_double()), static_cast<float>(position.y.to_double())};
}

std::optional<EventKind> move_between(Movement before, Movement now) {
    if (now == before) return std::nullopt;
    if (now == Movement::jump) return EventKind::jump;
    if (now == Movement::dash) return EventKind::dash;
    const bool was_falling = before == Movement::fall || before == Movement::wall_slide;
    if (was_falling && (now == Movement::idle || now == Movement::run)) return EventKind::land;
    return std::nullopt;
}

std::optional<EventKind> move_between(Action before, Action now) {
    if (now != before && now == Action::swing) return EventKind::swing;
    if (now != before && now == Action::throw_fruit) return EventKind::throw_fruit;
    return std::nullopt;
}

}  // namespace

void append_visible_moves(const Scene& before, const Scene& now, Events& moves) {
    for (const SceneEntity& player : now.entities) {
        if (player.look.kind != EntityKind::player || player.slot == now.own_slot) continue;
        const SceneEntity* earlier = before.find(player.slot);
        if (earlier == nullptr || !earlier->look.same_as(player.look)) continue;
        for (const auto kind : {move_between(Movement{earlier->look.state}, Movement{player.look.state}),
                                move_between(earlier->look.action, player.look.action)}) {
            if (kind) moves.push_back({.kind = *kind, .subject = player.slot, .x = player.look.x, .y = player.look.y});
        }
    }
}

const Scene& SceneBuilder::compose(net::Time now, double shown_tick, const SnapshotHistory& history, const Own& own,
                              const MatchView& match) {
    std::swap(scene_, previous_);
    scene_.entities.clear();
    scene_.own_slot = own.slot;
    scene_.own_server_position.reset();
    add_others(shown_tick, history, own.slot);
    if (own.prediction != nullptr) add_own(now, own);

    for (SceneEntity& entity : scene_.entities) {
        if (entity.look.kind != EntityKind::player) continue;
        const auto entry = match.roster.find(entity.slot);
        if (entry != match.roster.end())
            entity.colour = match.mode == Mode::teams ? entry->second.team : entry->second.colour;
    }
    Events moves;
    append_visible_moves(previous_, scene_, moves);
    for (const Event& move : moves) show_now(move);
    advance(shown_tick);
    return scene_;
}

void SceneBuilder::add_others(double shown_tick, const SnapshotHistory& history, Slot own_slot) {
    const protocol::Tick whole_tick = timeline_.tick_at(shown_tick);
    const auto* from = history.newest_at_or_before(whole_tick);
    // The second frame gives the direction: the next one, or if that has not come, the one before.
    const auto* other = history.oldest_after(whole_tick);
    if (from == nullptr) from = std::exchange(other, nullptr);
    if (from == nullptr) return;
    double ticks_past = shown_tick - timeline_.at(*from->tick);
    if (other == nullptr && ticks_past >= 0) {
        other = history.newest_at_or_before(*from->tick - 1);
        ticks_past = std::min(ticks_past, max_extrapolation_ticks);
    }
    const double fraction = other != nullptr ? ticks_past / (*other->tick - *from->tick) : 0;

    for (const auto& [slot, look] : from->entities()) {
        if (slot == own_slot) continue;
        const Entity* toward = other != nullptr ? other->find(slot) : nullptr;
        if (toward == nullptr || !toward->same_as(look)) toward = &look;
        scene_.entities.push_back({.slot = slot,
                                   .look = look,
                                   .position = {blend(look.x, toward->x, fraction), blend(look.y, toward->y, fraction)},
                                   .z = std::max(blend(look.z, toward->z, fraction), 0.F)});
    }
}

void SceneBuilder::add_own(net::Time now, const Own& own) {
    const PlayerState& latest = own.prediction->now();
    const bool respawned = own.prediction->a_tick_ago().generation != latest.generation;
    const PlayerState& earlier = respawned ? latest : own.prediction->a_tick_ago();
    const Point from = to_point(earlier.position);
    const Point to = to_point(latest.position);
    const Point hidden = correction_left(now);
    const Entity look = describe(latest);
    scene_.entities.insert(std::ranges::lower_bound(scene_.entities, own.slot, {}, &SceneEntity::slot),
                           {.slot = own.slot,
                            .look = look,
                            .position = {blend(from.x, to.x, own.tick_fraction) + hidden.x,
                                         blend(from.y, to.y, own.tick_fraction) + hidden.y},
                            .z = blend(describe(earlier).z, look.z, own.tick_fraction)});
    scene_.own_server_position = to_point(own.server_position);
}

Point SceneBuilder::correction_left(net::Time now) const {
    const double seconds = std::max(std::chrono::duration<double>{now - corrected_at_}.count(), 0.0);
    const auto share = static_cast<float>(std::exp(-seconds / smoothing_seconds));
    return {correction_.x * share, correction_.y * share};
}

void SceneBuilder::smooth_correction(net::Time now, const PlayerState& before, const PlayerState& after) {
    const Point left = correction_left(now);
    const Point from = to_point(before.position);
    const Point to = to_point(after.position);
    const bool respawned = before.generation != after.generation;
    correction_ = respawned ? Point{} : Point{left.x + from.x - to.x, left.y + from.y - to.y};
    corrected_at_ = now;
}

void SceneBuilder::show_at(protocol::Tick tick, const Event& event) { scheduled_.push_back({tick, event}); }

void SceneBuilder::advance(double shown_tick) {
    for (; !scheduled_.empty() && timeline_.at(scheduled_.front().tick) <= shown_tick; scheduled_.pop_front()) {
        show_now(scheduled_.front().event);
    }
}

Events SceneBuilder::take_events() {
    Events events(shown_events_.begin(), shown_events_.end());
    shown_events_.clear();
    return events;
}

}  // namespace scrump::client
