#include "client/desktop/replay/transport_bar.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "client/desktop/hud/standings.hpp"
#include "client/desktop/ui/widgets.hpp"
#include "shared/game/input.hpp"

namespace scrump::desktop {
namespace {

using namespace palette;

constexpr int height = 19;
constexpr int time_width = 72;
constexpr int speed_width = 30;

void draw_pause_button(Canvas& canvas, Spot centre, bool playing) {
    if (playing) {
        for (const int x : {-4, 1}) canvas.fill({centre.x + x, centre.y - 4, 3, 9}, gold);
    } else {
        for (int step = 0; step < 5; ++step)
            canvas.fill({centre.x - 3, centre.y - step, 9 - 2 * step, 2 * step + 1}, gold);
    }
}

void draw_track(Canvas& canvas, Box seek, const Playhead& playhead) {
    const Box track = seek.centred(seek.width, 5);
    const auto played =
        static_cast<int>(std::int64_t{track.width} * playhead.tick() / std::max(playhead.last_tick(), 1));
    canvas.fill_rounded(track, raised);
    canvas.fill({track.x, track.y + 1, played, track.height - 2}, gold);
    canvas.fill_rounded({track.x + played - 2, track.y - 3, 5, 11}, cream);
}

}  // namespace

TransportBar::TransportBar(Box screen)
    : plate{6, screen.height - 6 - height, screen.width - 12, height},
      pause{plate.x, plate.y, height + 2, height},
      slower{plate.right() - 2 * height - speed_width, plate.y, height, height},
      faster{plate.right() - height, plate.y, height, height} {
    const int left = pause.right() + time_width;
    seek = {left, plate.y, slower.x - 6 - left, height};
}

int TransportBar::tick_at(Spot mouse, const Playhead& playhead) const {
    // The bar's last pixel is the last tick.
    const int span = std::max(seek.width - 1, 1);
    return static_cast<int>(std::int64_t{playhead.last_tick()} * std::clamp(mouse.x - seek.x, 0, span) / span);
}

void TransportBar::draw(Canvas& canvas, const Playhead& playhead) const {
    const auto label = [&](std::string_view text, int x, Colour colour) {
        canvas.text(text, {x, text_top(plate)}, {.colour = colour, .align = Align::centre});
    };
    draw_plate(canvas, plate, 1.15);
    draw_pause_button(canvas, pause.centre(), playhead.is_playing());
    label(clock_text(playhead.tick() / ticks_per_second) + " / " + clock_text(playhead.last_tick() / ticks_per_second),
          pause.right() + time_width / 2 - 4, cream);
    draw_track(canvas, seek, playhead);
    label("-", slower.centre().x, gold);
    label(speed_text(playhead), slower.right() + speed_width / 2, cream);
    label("+", faster.centre().x, gold);
}

std::string speed_text(const Playhead& playhead) {
    const double speed = playhead.speed();
    return speed < 1 ? fmt::format("×1/{:.0f}", 1 / speed) : fmt::format("×{:.0f}", speed);
}

}  // namespace scrump::desktop
