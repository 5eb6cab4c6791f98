#pragma once

#include <optional>

#include "client/core/scene.hpp"

namespace scrump::desktop {

/// Where the picture looks: at one's own player or, for a spectator, at any player or anywhere.
class Camera {
public:
    /// `steering` moves a free camera, and runs from -1 to 1 along each axis.
    void advance(const client::Scene& scene, client::Point steering, double elapsed_ms);
    /// Goes straight there, until there is someone to follow.
    void cut_to(client::Point centre);
    /// Tells it where the map's edges stopped it.
    void confine_to(client::Point shown);

    /// Follows the next player, or with -1 the one before.
    void follow_next(const client::Scene& scene, int step);
    void toggle_free();
    void aim_above_feet(float height_px) { aim_height_ = height_px; }

    client::Point centre() const { return centre_; }
    bool is_free() const { return free_; }
    /// `no_slot` when it follows nobody.
    Slot subject() const { return free_ ? no_slot : subject_; }

private:
    void glide_to(client::Point target, double elapsed_ms);

    client::Point centre_;
    std::optional<client::Point> last_target_;
    float aim_height_ = 0;
    Slot subject_ = no_slot;
    bool free_ = false;
};

}  // namespace scrump::desktop
