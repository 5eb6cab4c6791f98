#include "client/core/scene.hpp"

#include <cmath>

namespace scrump::client {

Scene scene_between(std::span<const Entity> before, std::span<const Entity> after, double share) {
    const auto between = [&](double start, double end) { return static_cast<float>(std::lerp(start, end, share)); };
    Scene scene;
    for (Slot slot = 0; slot < static_cast<Slot>(after.size()); ++slot) {
        const Entity& to = after[slot];
        if (!to.exists()) continue;
        // A respawn is a cut, not a flight across the map.
        const Entity& from = before[slot].same_as(to) ? before[slot] : to;
        scene.entities.push_back({slot, to, {between(from.x, to.x), between(from.y, to.y)}, between(from.z, to.z)});
    }
    return scene;
}

}  // namespace scrump::client
