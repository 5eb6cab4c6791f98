#pragma once

#include <vector>

#include "client/desktop/render/viewport.hpp"
#include "shared/game/event.hpp"

namespace scrump::desktop {

/// A staged brawl, busier than a real one: every player is in view and keeps running, dashing, swinging or being hit.
class Crowd {
public:
    Crowd(const Arena& arena, const Viewport& view, int players);

    /// Moves on by a sixtieth of a second.
    void step();
    const client::Scene& scene() const { return scene_; }
    const Events& events() const { return events_; }
    /// The player for a camera to follow, who is kept in the middle of the view.
    static constexpr Slot central_slot = 0;

private:
    void add(Entity look, Point home);
    void act(client::SceneEntity& entity, int beat);

    client::Scene scene_;
    std::vector<Point> homes_;
    Events events_;
    View view_;
    int tick_ = 0;
};

}  // namespace scrump::desktop
