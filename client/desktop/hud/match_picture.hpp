#pragma once

#include <optional>

#include "client/desktop/hud/camera.hpp"
#include "client/desktop/hud/feed.hpp"
#include "client/desktop/hud/moment.hpp"
#include "client/desktop/sound/sound_board.hpp"
#include "client/desktop/world/world_view.hpp"

namespace scrump::desktop {

class Canvas;

/// Shows and sounds a match, one Moment after another, wherever the moments come from.
/// Each frame: `advance`, `draw_world`, then `draw_hud` unless a menu covers it.
class MatchPicture {
public:
    struct Switches {
        bool scores = false;
        bool overlay = false;
        bool screen_shake = true;
    };

    MatchPicture(const Assets& assets, SoundBoard& sounds) : assets_(assets), sounds_(sounds) {}

    /// `steering` moves a spectator's free camera.
    void advance(const Moment& moment, Point steering, double elapsed_ms);
    void draw_world(sf::RenderTarget& target, const Moment& moment);
    void draw_hud(Canvas& canvas, const Moment& moment) const;

    Switches& switches() { return switches_; }
    Camera& camera() { return camera_; }
    const Feed& feed() const { return feed_; }

private:
    void change_level(const Moment& moment);
    void call_time(const Moment& moment);

    const Assets& assets_;
    SoundBoard& sounds_;
    std::shared_ptr<const Level> level_;
    std::optional<WorldView> world_;
    Viewport viewport_;
    Camera camera_;
    Feed feed_;
    Switches switches_;
    double clock_ms_ = 0;
    std::optional<double> started_at_ms_;
    std::optional<Phase> phase_;
    int seconds_left_ = 0;
};

}  // namespace scrump::desktop
