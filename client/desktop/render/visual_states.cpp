#include "client/desktop/world/cast.hpp"

#include <algorithm>

namespace scrump::desktop {
namespace {

constexpr double hit_flash_ms = 110;

void follow(Actor& actor, const Entity& look, double elapsed_ms) {
    if (!look.same_as(actor.look)) actor = {.animator = {}, .look = look};
    actor.animator.advance(look, elapsed_ms);
    actor.flash_ms = std::max(actor.flash_ms - elapsed_ms, 0.0);
    actor.still_ms = look.x == actor.look.x && look.y == actor.look.y ? actor.still_ms + elapsed_ms : 0;
    actor.changed_state |= look.state != actor.look.state;
    actor.look = look;
}

}  // namespace

void Cast::advance(const client::Scene& scene, std::span<const Event> events, double elapsed_ms) {
    for (const auto& entity : scene.entities) {
        if (entity.slot >= actors_.size()) actors_.resize(entity.slot + 1U);
        follow(actors_[entity.slot], entity.look, elapsed_ms);
    }
    for (const auto& event : events) {
        if (event.subject >= actors_.size()) continue;
        Actor& subject = actors_[event.subject];
        if (event.kind == EventKind::hit || event.kind == EventKind::bite) subject.flash_ms = hit_flash_ms;
        if (event.kind == EventKind::wind_up) subject.animator.begin_blow();
    }
}

Actor Cast::actor(const client::SceneEntity& entity) const {
    Actor actor = entity.slot < actors_.size() ? actors_[entity.slot] : Actor{};
    follow(actor, entity.look, 0);
    return actor;
}

}  // namespace scrump::desktop
