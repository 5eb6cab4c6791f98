#pragma once

#include <algorithm>
#include <cmath>

#include "client/core/scene.hpp"
#include "shared/game/player.hpp"
#include "shared/net/time.hpp"

namespace scrump::client {

/// Hides a correction. The prediction takes the server's state at once, but the player is drawn where they were,
/// and that offset then fades. Only what is drawn is smoothed, so the error never feeds back into the game.
class ErrorSmoothing {
public:
    void note_correction(net::Time now, const PlayerState& before, const PlayerState& after) {
        const bool respawned = before.generation != after.generation;
        const Point left = offset(now);
        const Point from = to_point(before.position);
        const Point to = to_point(after.position);
        error_ = respawned ? Point{} : Point{left.x + from.x - to.x, left.y + from.y - to.y};
        corrected_at_ = now;
    }

    /// To add to the predicted position.
    Point offset(net::Time now) const {
        const double seconds = std::max(std::chrono::duration<double>{now - corrected_at_}.count(), 0.0);
        const auto share = static_cast<float>(std::exp(-seconds / fade_seconds));
        return {error_.x * share, error_.y * share};
    }

private:
    /// After 100 ms, a twentieth is left.
    static constexpr double fade_seconds = 0.033;

    Point error_;
    net::Time corrected_at_;
};

}  // namespace scrump::client
