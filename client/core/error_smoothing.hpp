#pragma once

#include <algorithm>
#include <cmath>

#include "client/core/scene.hpp"
#include "shared/net/time.hpp"

namespace scrump::client {

/// Hides a correction. The prediction takes the server's state at once, but the thing is drawn where it was, and that
/// offset then fades. Only what is drawn is smoothed, so the error never feeds back into the game.
class ErrorSmoothing {
public:
    void hide_jump(net::Time now, Point from, Point to) {
        error_ = offset(now) + from - to;
        corrected_at_ = now;
    }

    /// To add to the predicted position.
    Point offset(net::Time now) const {
        const double seconds = std::max(std::chrono::duration<double>{now - corrected_at_}.count(), 0.0);
        const double fade_seconds = std::clamp(error_.length() / fastest_slide, shortest_fade, longest_fade);
        return error_ * static_cast<float>(std::exp(-seconds / fade_seconds));
    }

private:
    /// In px/s. A large error takes longer, so that hiding it is not much faster than a dash.
    static constexpr double fastest_slide = 600;
    /// In seconds. After three times the fade, a twentieth is left.
    static constexpr double shortest_fade = 0.033;
    static constexpr double longest_fade = 0.25;

    Point error_;
    net::Time corrected_at_;
};

}  // namespace scrump::client
