#include <algorithm>
#include <cmath>

#include "client/desktop/hud/hud.hpp"
#include "client/desktop/hud/standings.hpp"
#include "client/desktop/ui/widgets.hpp"

namespace scrump::desktop {
namespace {

using namespace palette;

constexpr int edge = 6;
constexpr int icon_pitch = 14;
constexpr int hurry_seconds = 10;
constexpr double start_call_ms = 1000;

void draw_icons(const Hud& hud, Spot at, Icon full, int count, Icon empty, int places) {
    for (int place = 0; place < places; ++place) {
        hud.canvas.sprite(hud.assets.icon(place < count ? full : empty), {at.x + place * icon_pitch, at.y});
    }
}

void draw_team_score(const Hud& hud, int team, Box box) {
    hud.canvas.fill_rounded(box, ink);
    hud.canvas.fill_rounded(box.inset(1), player_colour(team));
    hud.canvas.text(std::to_string(hud.state.match.team_scores.at(team)), {box.centre().x, text_top(box)},
                    {.weight = Weight::bold, .align = Align::centre, .outlined = true});
}

void draw_banner(Canvas& canvas, std::string_view text, int zoom, Colour colour) {
    const Spot at{canvas.area().centre().x, canvas.area().height * 3 / 10 - zoom * Glyph::capital_rows / 2};
    canvas.text(text, at,
                {.colour = colour, .weight = Weight::bold, .align = Align::centre, .outlined = true, .zoom = zoom});
}

}  // namespace

void draw_vitals(const Hud& hud) {
    const auto* subject = hud.state.scene.find(hud.subject);
    if (subject == nullptr) return;
    const Entity& look = subject->look;
    const Tuning& tuning = hud.state.level->tuning;
    const bool armed = (look.flags & Entity::has_stick) != 0;
    const int across = std::max(tuning.hearts + (armed ? 1 : 0), tuning.max_carried);
    draw_plate(hud.canvas, {edge, edge, across * icon_pitch + 7, 2 * icon_pitch + 7});
    draw_icons(hud, {edge + 4, edge + 3}, Icon::heart, look.hearts, Icon::empty_heart, tuning.hearts);
    draw_icons(hud, {edge + 4, edge + 4 + icon_pitch}, Icon::cashew, look.fruit, Icon::empty_cashew,
               tuning.max_carried);
    if (armed) hud.canvas.sprite(hud.assets.icon(Icon::stick), {edge + 4 + (across - 1) * icon_pitch, edge + 3});
}

void draw_timer(const Hud& hud) {
    const auto& match = hud.state.match;
    const Box plate{hud.canvas.area().centre().x - 38, edge, 76, 24};
    draw_plate(hud.canvas, plate);
    if (match.phase == Phase::playing) {
        const int seconds = seconds_left(match);
        const bool flash = seconds <= hurry_seconds && match.time_left.count() % 1000 > 500;
        hud.canvas.text(clock_text(seconds), {plate.centre().x, plate.y + 5},
                        {.colour = flash ? red : cream, .weight = Weight::bold, .align = Align::centre, .zoom = 2});
    } else {
        hud.canvas.text(match.phase == Phase::warmup ? "Warm-up" : "Get ready", {plate.centre().x, text_top(plate)},
                        {.colour = gold, .weight = Weight::bold, .align = Align::centre});
    }
    if (!has_teams(match.mode)) return;
    draw_team_score(hud, 0, {plate.x - 35, edge + 3, 32, 18});
    draw_team_score(hud, 1, {plate.right() + 3, edge + 3, 32, 18});
}

int draw_leaders(const Hud& hud) {
    constexpr std::size_t shown = 4;
    auto table = standings(hud.state.match);
    if (table.empty()) return edge;
    // The last line goes to the player being followed, if they are further down.
    const auto own = std::ranges::find(table, hud.subject, &Standing::slot);
    if (own != table.end() && own - table.begin() >= static_cast<int>(shown)) table[shown - 1] = *own;
    table.resize(std::min(table.size(), shown));

    Canvas& canvas = hud.canvas;
    const Box plate{canvas.area().width - edge - 112, edge, 112, static_cast<int>(table.size()) * 11 + 6};
    draw_plate(canvas, plate);
    int y = plate.y + 5;
    for (const Standing& row : table) {
        const bool followed = row.slot == hud.subject;
        if (followed) canvas.fill_rounded({plate.x + 2, y - 2, plate.width - 4, 11}, faded(cream, 0.16));
        canvas.text(std::to_string(row.rank), {plate.x + 11, y}, {.colour = muted, .align = Align::centre});
        canvas.text(canvas.font().shortened(row.player->name, 64), {plate.x + 22, y},
                    {.colour = hud.colour_of(*row.player)});
        canvas.text(std::to_string(row.player->score), {plate.right() - 5, y},
                    {.colour = followed ? gold : cream, .weight = Weight::bold, .align = Align::right});
        y += 11;
    }
    return plate.bottom();
}

void draw_announcement(const Hud& hud, double ms_since_start) {
    const auto& match = hud.state.match;
    const auto& own_player = hud.state.own_player;
    if (match.phase == Phase::countdown && seconds_left(match) > 0) {
        const bool just_changed = match.time_left.count() % 1000 > 900;
        draw_banner(hud.canvas, std::to_string(seconds_left(match)), just_changed ? 7 : 6, cream);
    } else if (match.phase == Phase::playing && ms_since_start < start_call_ms) {
        draw_banner(hud.canvas, "Scrump!", 5, gold);
    } else if (own_player && own_player->movement == Movement::knocked_out) {
        draw_banner(hud.canvas, "Knocked out!", 3, red);
    }
}

}  // namespace scrump::desktop
