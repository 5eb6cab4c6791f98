#include "client/desktop/render/camera.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace scrump::desktop {
namespace {

using client::Point;

constexpr double lag_ms = 130;
constexpr double free_speed = 0.4;  ///< px/ms

/// Further than this is a respawn or another player, and a glide would only be a blur.
constexpr float cut_distance = 240;

/// The exact path of a follower behind a target that moves steadily, so every frame rate gives the same one.
float followed(float position, float target_before, float target_now, double elapsed_ms) {
    const double steady_lag = (target_now - target_before) / elapsed_ms * lag_ms;
    const double excess = target_before - position - steady_lag;
    return static_cast<float>(target_now - steady_lag - excess * std::exp(-elapsed_ms / lag_ms));
}

}  // namespace

void Camera::advance(const client::Scene& scene, Point steering, double elapsed_ms) {
    if (scene.own_slot != no_slot) {
        subject_ = scene.own_slot;
        free_ = false;
    } else if (!free_ && scene.find(subject_) == nullptr) {
        follow_next(scene, 1);
    }
    if (const auto* entity = scene.find(subject())) {
        glide_to({entity->position.x, entity->position.y - aim_height_}, elapsed_ms);
    } else if (free_) {
        const auto distance = static_cast<float>(free_speed * elapsed_ms);
        cut_to({centre_.x + steering.x * distance, centre_.y + steering.y * distance});
    }
}

void Camera::glide_to(Point target, double elapsed_ms) {
    if (!last_target_ || std::hypot(target.x - last_target_->x, target.y - last_target_->y) > cut_distance) {
        centre_ = target;
    } else if (elapsed_ms > 0) {
        centre_ = {followed(centre_.x, last_target_->x, target.x, elapsed_ms),
                   followed(centre_.y, last_target_->y, target.y, elapsed_ms)};
    }
    last_target_ = target;
}

void Camera::cut_to(Point centre) {
    centre_ = centre;
    last_target_.reset();
}

void Camera::confine_to(Point shown) {
    // A following camera stays with its subject, or it would lag on the way back from an edge.
    if (free_) centre_ = shown;
}

void Camera::follow_next(const client::Scene& scene, int step) {
    std::vector<Slot> players;
    for (const auto& entity : scene.entities) {
        if (entity.look.kind == EntityKind::player) players.push_back(entity.slot);
    }
    if (players.empty()) return;
    if (step < 0) std::ranges::reverse(players);
    const auto next =
        std::ranges::find_if(players, [&](Slot slot) { return step < 0 ? slot < subject_ : slot > subject_; });
    subject_ = next != players.end() ? *next : players.front();
}

void Camera::toggle_free() { free_ = !free_; }

}  // namespace scrump::desktop
