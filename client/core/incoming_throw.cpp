#include "client/core/incoming_throw.hpp"

#include <algorithm>

namespace scrump::client {
namespace {

constexpr double shortest_ticks = 4;
constexpr double longest_ticks = 8;
constexpr float chest_height = 10;
/// Past the server's slots and those of one's own cashews.
constexpr Slot steered_slot = max_entities + Origin::numbers;

SceneEntity cashew_at_chest_of(const SceneEntity& player, View view) {
    SceneEntity cashew{.look = {.kind = EntityKind::thrown_fruit}, .position = player.position, .z = player.z};
    if (view == View::side) {
        cashew.position.y -= chest_height;
    } else {
        cashew.z += chest_height;
    }
    return cashew;
}

}  // namespace

bool was_hit_by_throw(const SnapshotHistory& history, Slot attacker, protocol::Tick tick) {
    const SnapshotHistory::Frame& newest = *history.newest();
    const Entity* thrower = newest.find(attacker);
    if (thrower != nullptr && thrower->action == Action::throw_fruit) return true;

    const SnapshotHistory::Frame* before = history.newest_at_or_before(tick - 1);
    if (before == nullptr) return false;
    return std::ranges::any_of(before->entities(), [&](const SlottedEntity& cashew) {
        const bool was_theirs =
            cashew.entity.kind == EntityKind::thrown_fruit && cashew.entity.origin.slot() == attacker;
        const Entity* now = newest.find(cashew.slot);
        return was_theirs && (now == nullptr || now->origin != cashew.entity.origin);
    });
}

IncomingThrow::IncomingThrow(Slot thrower, double now, double hit_time)
    : thrower_(thrower), departure_(now), arrival_(std::clamp(hit_time, now + shortest_ticks, now + longest_ticks)) {}

void IncomingThrow::draw(Scene& scene, const Scene& previous, double now, View view) {
    const auto is_theirs = [&](const SceneEntity& entity) {
        return entity.look.kind == EntityKind::thrown_fruit && entity.look.origin.slot() == thrower_;
    };
    if (!start_) {
        const auto in_flight = std::ranges::find_if(previous.entities, is_theirs);
        const SceneEntity* thrower = scene.find(thrower_);
        if (in_flight != previous.entities.end()) {
            start_ = *in_flight;
        } else if (thrower != nullptr) {
            start_ = cashew_at_chest_of(*thrower, view);  // From so near that no snapshot has shown it yet.
        } else {
            return;
        }
    }
    std::erase_if(scene.entities, is_theirs);

    const SceneEntity end = cashew_at_chest_of(*scene.find(scene.own_slot), view);
    const auto progress = static_cast<float>(std::clamp((now - departure_) / (arrival_ - departure_), 0.0, 1.0));
    SceneEntity cashew = *start_;
    cashew.slot = steered_slot;
    cashew.look.origin = Origin::of(thrower_, start_->look.origin.number);
    cashew.position = start_->position + (end.position - start_->position) * progress;
    cashew.z = start_->z + (end.z - start_->z) * progress;
    scene.entities.push_back(cashew);
}

}  // namespace scrump::client
