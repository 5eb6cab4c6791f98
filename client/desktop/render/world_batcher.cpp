#include "client/desktop/world/stage.hpp"

#include <utility>

#include "client/desktop/world/backdrop.hpp"
#include "client/desktop/world/placement.hpp"
#include "client/desktop/world/weather.hpp"

namespace scrump::desktop {

Stage::Stage(const Atlas& atlas, Arena arena)
    : arena_(std::move(arena)),
      marks_(arena_),
      terrain_{atlas, atlas.theme(arena_.theme), arena_, marks_},
      figures_(atlas, terrain_.theme, arena_),
      feedback_(atlas, marks_) {}

void Stage::advance(const client::Scene& scene, std::span<const Event> events, double elapsed_ms) {
    clock_ms_ += elapsed_ms;
    cast_.advance(scene, events, elapsed_ms);
    feedback_.advance(scene, cast_, events, elapsed_ms);
}

const SpriteBatch& Stage::compose(const client::Scene& scene, Point camera_centre, unsigned screen_width,
                                  unsigned screen_height) {
    const Point shake = screen_shake ? feedback_.shake() : Point{};
    batch_.begin(Viewport::centred_on(moved(camera_centre, shake.x, shake.y), screen_width, screen_height));
    figures_.gather(batch_.viewport(), scene, cast_, clock_ms_);

    if (arena_.view == View::side) {
        draw_backdrop(batch_, terrain_.theme, arena_, marks_, clock_ms_);
        terrain_.draw_undergrowth(batch_);
        figures_.draw_behind(batch_);
        terrain_.draw_ground(batch_, clock_ms_);
    } else {
        terrain_.draw_field(batch_, clock_ms_);
        figures_.draw_behind(batch_);
    }
    feedback_.particles().draw(batch_, /*behind=*/true);
    figures_.draw(batch_);
    feedback_.particles().draw(batch_, /*behind=*/false);
    draw_winds(batch_, terrain_.atlas, terrain_.theme, arena_.winds, clock_ms_);
    draw_drift(batch_, terrain_.theme, clock_ms_);
    figures_.draw_marks(batch_);
    return batch_;
}

}  // namespace scrump::desktop
