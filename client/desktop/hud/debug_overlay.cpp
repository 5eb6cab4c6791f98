#include <algorithm>
#include <cmath>
#include <numbers>

#include "client/desktop/hud/hud.hpp"
#include "client/desktop/hud/state_labels.hpp"
#include "client/desktop/render/appearance.hpp"
#include "client/desktop/ui/widgets.hpp"
#include "shared/game/hit_boxes.hpp"

namespace scrump::desktop {
namespace {

using namespace palette;

constexpr Colour body_colour{0, 255, 0};

/// Draws in the world's pixels, relative to the canvas's origin.
struct WorldPen {
    const Hud& hud;

    void line(double x0, double y0, double x1, double y1, Colour colour) const {
        const double ratio = static_cast<double>(hud.viewport.scale) / hud.canvas.scale();
        const auto place = [&](double x, double y) {
            return Point{static_cast<float>(x * ratio), static_cast<float>(y * ratio)};
        };
        hud.canvas.line(place(x0, y0), place(x1, y1), colour);
    }

    void box(Rect rect, Vec2 feet, Colour colour) const {
        const double left = (rect.min.x - feet.x).to_double();
        const double right = (rect.max.x - feet.x).to_double();
        const double top = (rect.min.y - feet.y).to_double();
        const double bottom = (rect.max.y - feet.y).to_double();
        line(left, top, right, top, colour);
        line(right, top, right, bottom, colour);
        line(right, bottom, left, bottom, colour);
        line(left, bottom, left, top, colour);
    }

    void circle(Fixed radius, Colour colour) const {
        constexpr int sides = 64;
        constexpr double step = 2 * std::numbers::pi / sides;
        const double size = radius.to_double();
        for (int side = 0; side < sides; ++side) {
            line(size * std::cos(side * step), size * std::sin(side * step), size * std::cos((side + 1) * step),
                 size * std::sin((side + 1) * step), colour);
        }
    }
};

/// How far from a character its circles can reach.
Fixed widest_range(const Tuning& tuning) {
    Fixed widest;
    for (const NpcClass& npc_class : npc_classes) {
        const NpcAppearance& npc = appearance_of(npc_class.kind);
        for (const auto range : {npc.sight_range, npc.give_up_range}) {
            if (range != nullptr) widest = std::max(widest, tuning.*range);
        }
    }
    return widest;
}

void draw_character(const Hud& hud, const client::SceneEntity& entity) {
    const Level& level = *hud.state.level;
    const Vec2 feet = Vec2::from_ints(entity.look.x, entity.look.y);
    const WorldPen pen{hud};
    hud.anchor_at(entity.position);
    pen.box(body_box(entity.look, level.arena.view), feet, body_colour);
    if (const auto threat = threat_box(entity.look, level)) pen.box(*threat, feet, red);
    if (const NpcAppearance* npc = find_npc_appearance(entity.look.kind)) {
        if (npc->sight_range != nullptr) pen.circle(level.tuning.*npc->sight_range, red);
        if (npc->give_up_range != nullptr) pen.circle(level.tuning.*npc->give_up_range, faded(gold, 0.8));
    }
    if (entity.slot == hud.state.scene.own_slot && hud.state.own_player) {
        const PlayerState& own = *hud.state.own_player;
        if (const auto swing = swing_box(own, level)) pen.box(*swing, own.position, red);
    } else if (entity.look.kind == EntityKind::player && entity.look.action == Action::swing) {
        // A snapshot does not say which part of the swing another player is in.
        const bool armed = (entity.look.flags & Entity::has_stick) != 0;
        const Fixed reach = armed ? level.tuning.stick_reach : level.tuning.swing_reach;
        pen.box(strike_box(feet, entity.look.facing, reach, level.arena.view), feet, amber);
    }
    hud.anchor_at({entity.position.x, entity.position.y - entity.z - 42});
    hud.canvas.text(state_label(entity.look), {0, -9}, {.colour = pale_gold, .align = Align::centre, .outlined = true});
}

}  // namespace

void draw_machines(const Hud& hud) {
    const auto& scene = hud.state.scene;
    const auto reach = static_cast<float>(widest_range(hud.state.level->tuning).to_double());
    for (const auto& entity : scene.entities) {
        if (entity.look.is_character() && hud.viewport.shows(entity.position, reach)) draw_character(hud, entity);
    }
    if (scene.own_server_position) {
        hud.anchor_at(*scene.own_server_position);
        WorldPen{hud}.box(character_size(hud.state.level->arena.view).at({}), {}, sky);
        hud.canvas.text("server", {0, 4}, {.colour = sky, .align = Align::centre, .outlined = true});
    }
    hud.canvas.set_origin();
}

}  // namespace scrump::desktop
