#include "shared/map/tiled/furnish.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "shared/map/arena_rules.hpp"
#include "shared/map/refusal.hpp"
#include "shared/map/tiled/values.hpp"

namespace scrump::tiled {
namespace {

/// A point placed with the mouse, and no snapping, lands this far into the floor that it was meant for.
constexpr Fixed max_sinking = 2_fx;

class Furnisher {
public:
    Furnisher(const PlacedObject& object, const TileRect& bounds, Arena& arena, Warnings& warnings)
        : object_(object),
          origin_{static_cast<double>(bounds.column * tile_px), static_cast<double>(bounds.row * tile_px)},
          far_corner_(origin_ +
                      Point{static_cast<double>(bounds.width * tile_px), static_cast<double>(bounds.height * tile_px)}),
          arena_(arena),
          warnings_(warnings) {}

    void add() {
        using Group = ObjectClass::Group;
        switch (object_.object_class.group) {
            case Group::spawn: arena_.spawns.push_back(spawn()); break;
            case Group::basket: arena_.baskets.push_back(spot(object_.points.front())); break;
            case Group::tree: arena_.trees.push_back(spot(object_.points.front())); break;
            case Group::pickup:
                arena_.pickups.push_back({object_.object_class.pickup, spot(object_.points.front())});
                break;
            case Group::hideout: arena_.hideouts.push_back(spot(object_.points.front())); break;
            case Group::npc: arena_.npcs.push_back(route(object_.object_class.npc)); break;
            case Group::surface: arena_.surfaces.push_back({area(), material()}); break;
            case Group::wind: arena_.winds.push_back({area(), push()}); break;
        }
    }

private:
    void warn(std::string_view mistake) { warnings_.push_back(fmt::format("{}: {}", object_.label, mistake)); }

    Vec2 to_arena(Point point) const {
        if (point.x < origin_.x || point.y < origin_.y || point.x > far_corner_.x || point.y > far_corner_.y) {
            refuse_map("it is outside the map");
        }
        return {Fixed::from_double(point.x - origin_.x), Fixed::from_double(point.y - origin_.y)};
    }

    Vec2 feet(Point point) {
        const Vec2 given = to_arena(point);
        const Vec2 lifted{given.x, Fixed::from_int(given.y.floor() / tile_px * tile_px)};
        if (given.y - lifted.y > max_sinking || !is_buried(arena_, given) || is_buried(arena_, lifted)) return given;
        warn(fmt::format("it was {:.2g} px into the floor, and now stands on it", (given.y - lifted.y).to_double()));
        return lifted;
    }

    Vec2 spawn() {
        const Vec2 position = feet(object_.points.front());
        if (!has_room_to_stand(arena_, position)) {
            refuse_map("a player there would be in a wall{}; a spawn marks the middle of the feet",
                       arena_.view == View::top_down ? " or a fence" : "");
        }
        if (arena_.view == View::side && !has_floor_below(position)) warn("there is no floor below it");
        return position;
    }

    bool has_floor_below(Vec2 position) const {
        for (int row = position.y.floor() / tile_px; row < arena_.height; ++row) {
            if (arena_.tile(position.x.floor() / tile_px, row) != Tile::empty) return true;
        }
        return false;
    }

    Vec2 spot(Point point) {
        const Vec2 position = feet(point);
        if (is_buried(arena_, position)) warn("it reaches into a wall, where nobody can go");
        return position;
    }

    NpcRoute route(NpcKind kind) {
        NpcRoute npc{.kind = kind};
        for (const Point point : object_.points) npc.points.push_back(spot(point));
        validate_route_length(npc.points.size());
        if (is_buried(arena_, npc.points.front())) refuse_map("its post, the route's first point, is in a wall");
        const bool timid = parse_boolean("the property timid", object_.property("timid").value_or("false"));
        if (timid && !class_of(kind).can_be_timid) warn("only a dog can be timid");
        npc.timid = timid && class_of(kind).can_be_timid;
        return npc;
    }

    /// Trimmed to the map. If it lies wholly outside, a corner stays there and is refused.
    Rect area() const {
        const Point min = object_.points.front();
        const Point max = object_.points.back();
        return {to_arena({std::max(min.x, origin_.x), std::max(min.y, origin_.y)}),
                to_arena({std::min(max.x, far_corner_.x), std::min(max.y, far_corner_.y)})};
    }

    Material material() const {
        const auto name = object_.property("material");
        if (!name) refuse_map("it needs the property material: ice, mud or soil");
        if (name == "ice") return Material::ice;
        if (name == "mud") return Material::mud;
        if (name == "soil") return Material::soil;
        refuse_map("the material {} is not ice, mud or soil", quote(*name));
    }

    Fixed push_along(std::string_view axis) const {
        const double push = parse_number(fmt::format("the property {}", axis), object_.property(axis).value_or("0"));
        if (std::abs(push) > max_wind_push)
            refuse_map("a push of {} is past the limit of {} px/s²", push, max_wind_push);
        return Fixed::from_double(push);
    }

    Vec2 push() {
        const Vec2 push{push_along("x"), push_along("y")};
        if (push == Vec2{}) warn("it pushes nothing: give it the property x or y, in px/s²");
        return push;
    }

    const PlacedObject& object_;
    Point origin_;
    Point far_corner_;
    Arena& arena_;
    Warnings& warnings_;
};

}  // namespace

void furnish(std::span<const PlacedObject> objects, const TileRect& bounds, Arena& arena, Warnings& warnings) {
    validate_npc_count(std::ranges::count_if(objects, &PlacedObject::is_npc));
    for (const PlacedObject& object : objects) {
        within(object.label, [&] { Furnisher(object, bounds, arena, warnings).add(); });
    }
    if (arena.trees.empty()) warnings.emplace_back("the map has no tree, so there is no fruit to pick");
    if (arena.baskets.empty()) warnings.emplace_back("the map has no basket, so no fruit can be banked");
}

}  // namespace scrump::tiled
