#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

#include "client/desktop/hud/hud.hpp"
#include "client/desktop/ui/widgets.hpp"

namespace scrump::desktop {
namespace {

constexpr float head_height = 30;
constexpr int widest_name = 80;

Point point_of(Vec2 place) {
    return {static_cast<float>(place.x.to_double()), static_cast<float>(place.y.to_double())};
}

Point nearest_basket(const Arena& arena, Point from) {
    const auto distance = [&](Vec2 basket) {
        return std::hypot(point_of(basket).x - from.x, point_of(basket).y - from.y);
    };
    return point_of(std::ranges::min(arena.baskets, {}, distance));
}

void draw_pointer(const Hud& hud, Spot at, float radians) {
    Sprite pointer = hud.assets.icon(Icon::pointer);
    pointer.origin = {6.5F, 6.5F};
    pointer.degrees = radians * 180 / std::numbers::pi_v<float>;
    hud.canvas.sprite(pointer, at);
}

}  // namespace

void draw_names(const Hud& hud) {
    Canvas& canvas = hud.canvas;
    std::vector<Box> taken;
    for (const auto& entity : hud.state.scene.entities) {
        const auto* player = entity.look.kind == EntityKind::player ? hud.state.player_in(entity.slot) : nullptr;
        if (player == nullptr || !hud.viewport.shows(entity.position, widest_name)) continue;
        const Point head{entity.position.x, entity.position.y - entity.z - head_height};
        const bool own = entity.slot == hud.state.scene.own_slot;
        const std::string label = own ? "▼" : canvas.font().shortened(player->name, widest_name);

        // In a crowd, one name that can be read is better than several that cannot.
        const Point screen = hud.viewport.to_screen(head);
        const int width = canvas.font().width(label);
        const Box room{static_cast<int>(screen.x) / canvas.scale() - width / 2,
                       static_cast<int>(screen.y) / canvas.scale(), width, Glyph::capital_rows};
        if (!own && std::ranges::any_of(taken, [&](Box other) { return other.overlaps(room); })) continue;
        taken.push_back(room);

        hud.anchor_at(head);
        canvas.text(
            label, {0, -9},
            {.colour = own ? palette::cream : hud.colour_of(*player), .align = Align::centre, .outlined = true});
    }
    canvas.set_origin();
}

void draw_basket_pointer(const Hud& hud) {
    const auto* carrier = hud.state.scene.find(hud.subject);
    const Arena& arena = hud.state.level->arena;
    if (carrier == nullptr || carrier->look.fruit == 0 || arena.baskets.empty()) return;
    const Point basket = nearest_basket(arena, carrier->position);
    const auto bob = static_cast<float>(2 * std::sin(hud.clock_ms / 140));

    if (hud.viewport.shows(basket, -8)) {
        hud.anchor_at({basket.x, basket.y - 36 + bob});
        draw_pointer(hud, {}, std::numbers::pi_v<float> / 2);
    } else {
        // It circles the player, where their eyes already are.
        const float angle = std::atan2(basket.y - carrier->position.y, basket.x - carrier->position.x);
        const auto orbit = [&](float radius) {
            hud.anchor_at(
                {carrier->position.x + radius * std::cos(angle), carrier->position.y - 12 + radius * std::sin(angle)});
        };
        orbit(46);
        hud.canvas.sprite(hud.assets.icon(Icon::basket), {-6, -6});
        orbit(61 + bob);
        draw_pointer(hud, {}, angle);
    }
    hud.canvas.set_origin();
}

}  // namespace scrump::desktop
