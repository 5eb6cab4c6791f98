#include "shared/world/pickups.hpp"

#include <algorithm>

#include "shared/game/pickup.hpp"

namespace scrump {
namespace {

/// Where a player's feet must be to pick up loose fruit.
Rect reach_of(const Fruit& fruit, View view) {
    const Size body = character_size(view);
    const Fixed sideways = body.half_width + fruit_size.half_width + 2_fx;
    return {fruit.position - Vec2{sideways, fruit_size.height + 2_fx}, fruit.position + Vec2{sideways, body.height}};
}

}  // namespace

/// The grid repeats across the map. A cell is no smaller than the reach above, so the corners of a reach name every
/// cell that it touches.
std::size_t Pickups::hash_cell(Fixed x, Fixed y) {
    constexpr unsigned cell_px = 32;
    // Unsigned, so that the grid goes on repeating to the left of the map and above it.
    const unsigned column = static_cast<unsigned>(x.floor()) / cell_px % hash_columns;
    const unsigned row = static_cast<unsigned>(y.floor()) / cell_px % hash_rows;
    return row * hash_columns + column;
}

Pickups::Pickups(const Level& level, int max_players, std::uint64_t seed)
    : level_(&level),
      random_{seed},
      trees_(level.arena.trees.size()),
      return_ticks_(level.arena.pickups.size()),
      pool_(2 * (max_players + level.tuning.max_carried)) {}

void Pickups::ripen() {
    for (Tree& tree : trees_) tree.ripe = static_cast<std::uint8_t>(level_->tuning.tree_fruit);
}

void Pickups::step(bool growing) {
    if (growing) grow_trees();
    for (Timer& ticks : return_ticks_) count_down(ticks);
    if (pool_in_use_ > 0) move_fruit();
}

void Pickups::grow_trees() {
    const Tuning& tuning = level_->tuning;
    for (Tree& tree : trees_) {
        if (tree.ripe == tuning.tree_fruit) continue;
        ++tree.growth_ticks;
        if (tree.growth_ticks < ticks_in(tuning.regrow_seconds)) continue;
        tree.growth_ticks = 0;
        ++tree.ripe;
    }
}

void Pickups::move_fruit() {
    fruit_is_near_.reset();
    for (Fruit& cashew : fruit()) {
        if (!cashew.exists()) continue;
        step_fruit(cashew, *level_);
        const Rect reach = reach_of(cashew, level_->arena.view);
        for (const Fixed x : {reach.min.x, reach.max.x}) {
            for (const Fixed y : {reach.min.y, reach.max.y}) fruit_is_near_[hash_cell(x, y)] = true;
        }
    }
    while (pool_in_use_ > 0 && !pool_[pool_in_use_ - 1].exists()) --pool_in_use_;
}

void Pickups::collect(PlayerState& player, Timer& pick_ticks, Slot slot, Events& events) {
    const Tuning& tuning = level_->tuning;
    level_->trees.for_each_at(player.position, [&](std::size_t index) {
        if (trees_[index].ripe == 0 || pick_ticks > 0 || !can_take_fruit(player, tuning)) return;
        --trees_[index].ripe;
        pick_ticks = timer_for(tuning.pick_seconds);
        take_fruit(player, slot, player.position, events);
    });
    level_->pickups.for_each_at(player.position, [&](std::size_t index) {
        const PickupRules& rules = rules_of(level_->arena.pickups[index].kind);
        if (return_ticks_[index] > 0 || !rules.can_take(player, tuning)) return;
        return_ticks_[index] = timer_for(rules.return_seconds(tuning));
        rules.take(player, tuning);
        events.push_back(event_at(player.position, rules.event, slot));
    });
    if (pool_in_use_ == 0) return;
    const std::size_t cell = hash_cell(player.position.x, player.position.y);
    if (fruit_is_near_[cell]) collect_loose_fruit(player, slot, events);
}

void Pickups::collect_loose_fruit(PlayerState& player, Slot slot, Events& events) {
    for (Fruit& cashew : fruit()) {
        if (!can_take_fruit(player, level_->tuning)) return;
        if (cashew.kind != EntityKind::loose_fruit || cashew.untouchable_ticks > 0) continue;
        if (!reach_of(cashew, level_->arena.view).contains(player.position)) continue;
        cashew.kind = EntityKind::none;
        take_fruit(player, slot, cashew.position, events);
    }
}

void Pickups::add(const Fruit& fruit) {
    const auto worth = [](const Fruit& cashew) { return cashew.exists() ? cashew.rot_ticks : 0; };
    const auto place = std::ranges::min_element(pool_, {}, worth);
    const auto generation = static_cast<std::uint8_t>(place->generation + 1);
    *place = fruit;
    place->generation = generation;
    pool_in_use_ = std::max(pool_in_use_, static_cast<std::size_t>(place - pool_.begin()) + 1);
}

void Pickups::scatter(Vec2 feet, int count) {
    for (int index = 0; index < count; ++index) add(scattered_fruit(feet, *level_, random_));
}

void Pickups::describe(std::span<Entity> entities) const {
    const Arena& arena = level_->arena;
    auto next = entities.begin();
    for (std::size_t index = 0; index < trees_.size(); ++index, ++next) {
        *next = entity_at({.position = arena.trees[index]}, EntityKind::tree);
        next->fruit = trees_[index].ripe;
    }
    for (std::size_t index = 0; index < return_ticks_.size(); ++index, ++next) {
        const PickupPlace& place = arena.pickups[index];
        const bool is_there = return_ticks_[index] == 0;
        *next = is_there ? entity_at({.position = place.position}, traits_of(place.kind).entity) : Entity{};
    }
    std::fill_n(next, pool_.size(), Entity{});
    for (std::size_t index = 0; index < pool_in_use_; ++index, ++next) {
        if (!pool_[index].exists()) continue;
        *next = entity_at(pool_[index], pool_[index].kind);
        next->generation = pool_[index].generation;
    }
}

void Pickups::add_to(Hasher& hasher) const {
    hasher.add(random_.state);
    for (const Tree& tree : trees_) hasher.add(tree.ripe, tree.growth_ticks);
    for (const Timer ticks : return_ticks_) hasher.add(ticks);
    for (const Fruit& cashew : pool_) {
        hasher.add(cashew.kind, cashew.generation);
        if (!cashew.exists()) continue;
        cashew.add_to(hasher);
        hasher.add(cashew.thrower, cashew.untouchable_ticks, cashew.rot_ticks);
    }
}

}  // namespace scrump
