#include "shared/game/level.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "shared/game/entity_kinds.hpp"

namespace scrump {
namespace {

constexpr Fixed strongest_wind = Fixed::from_int(max_wind_push);

AreaIndex index_of(const Arena& arena, const std::vector<Vec2>& things, Reach reach) {
    std::vector<Rect> areas;
    areas.reserve(things.size());
    for (const Vec2 thing : things) areas.push_back(reach.around(thing, arena.view));
    return {arena, std::move(areas)};
}

int longest_reach(const Tuning& tuning) {
    Fixed longest = std::max(tuning.swing_reach, tuning.stick_reach);
    for (const NpcTraits& npc : npc_traits) {
        if (npc.attack == Attack::blow) longest = std::max(longest, tuning.*npc.reach);
    }
    return longest.round();
}

template <class Zone>
AreaIndex areas_of(const Arena& arena, const std::vector<Zone>& zones) {
    std::vector<Rect> areas(zones.size());
    std::ranges::transform(zones, areas.begin(), &Zone::area);
    return {arena, std::move(areas)};
}

}  // namespace

Level::Level(Arena map, Tuning settings)
    : arena(std::move(map)),
      tuning(settings),
      trees(index_of(arena, arena.trees, tree_reach)),
      baskets(index_of(arena, arena.baskets, basket_reach)),
      longest_reach_px(longest_reach(tuning)),
      shelters_(index_of(arena, arena.baskets, {tuning.shelter_range, tuning.shelter_range})),
      surfaces_(areas_of(arena, arena.surfaces)),
      winds_(areas_of(arena, arena.winds)),
      grips_{{{tuning.acceleration, tuning.drag, tuning.friction, tuning.static_friction},
              {tuning.ice_acceleration, tuning.ice_drag, tuning.ice_friction, tuning.ice_static_friction},
              {tuning.mud_acceleration, tuning.mud_drag, tuning.mud_friction, tuning.mud_static_friction}}} {}

Material Level::material_at(Vec2 feet) const {
    if (arena.surfaces.empty()) return Material::soil;
    std::size_t past_last = 0;
    surfaces_.for_each_at(feet, [&](std::size_t index) { past_last = std::max(past_last, index + 1); });
    return past_last == 0 ? Material::soil : arena.surfaces[past_last - 1].material;
}

const Grip& Level::grip_at(Vec2 feet) const { return grips_[static_cast<std::size_t>(material_at(feet))]; }

Vec2 Level::wind_at(Vec2 feet) const {
    if (arena.winds.empty()) return {};
    std::int64_t x = 0;
    std::int64_t y = 0;
    winds_.for_each_at(feet, [&](std::size_t index) {
        x += arena.winds[index].push.x.raw;
        y += arena.winds[index].push.y.raw;
    });
    const auto limit = [](std::int64_t sum) {
        return Fixed{static_cast<std::int32_t>(std::clamp<std::int64_t>(sum, -strongest_wind.raw, strongest_wind.raw))};
    };
    return {limit(x), limit(y)};
}

bool Level::is_sheltered(Vec2 feet) const {
    bool sheltered = false;
    shelters_.for_each_at(feet, [&](std::size_t index) {
        sheltered = sheltered || nearer_than(feet, arena.baskets[index], tuning.shelter_range);
    });
    return sheltered;
}

}  // namespace scrump
