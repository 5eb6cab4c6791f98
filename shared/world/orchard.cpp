#include "shared/world/orchard.hpp"

#include <algorithm>

namespace scrump {
namespace {

/// Where a player's feet must be to pick up loose fruit.
Rect reach_of(const Fruit& fruit, View view) {
    const Size body = character_size(view);
    const Fixed sideways = body.half_width + fruit_size.half_width + 2_fx;
    return {fruit.position - Vec2{sideways, fruit_size.height + 2_fx}, fruit.position + Vec2{sideways, body.height}};
}

/// Squares are 32 px, which is no less than the reach above, so its corners name every square that it touches.
std::size_t square_of(Fixed x, Fixed y) { return (x.floor() >> 5 & 63) | (y.floor() >> 5 & 15) << 6; }

}  // namespace

Orchard::Orchard(const Level& level, int max_players, std::uint64_t seed)
    : level_(&level),
      random_{seed},
      trees_(level.arena.trees.size()),
      stick_ticks_(level.arena.sticks.size()),
      pool_(2 * (max_players + level.tuning.max_carried)) {}

void Orchard::ripen() {
    for (Tree& tree : trees_) tree.ripe = static_cast<std::uint8_t>(level_->tuning.tree_fruit);
}

void Orchard::step(bool growing) {
    const Tuning& tuning = level_->tuning;
    for (Tree& tree : trees_) {
        if (!growing || tree.ripe == tuning.tree_fruit || ++tree.growth_ticks < ticks_in(tuning.regrow_seconds))
            continue;
        tree.growth_ticks = 0;
        ++tree.ripe;
    }
    for (Timer& ticks : stick_ticks_) count_down(ticks);

    if (pool_in_use_ == 0) return;
    fruit_is_near_.reset();
    for (Fruit& cashew : fruit()) {
        if (!cashew.exists()) continue;
        step_fruit(cashew, *level_);
        const Rect reach = reach_of(cashew, level_->arena.view);
        for (const Fixed x : {reach.min.x, reach.max.x}) {
            for (const Fixed y : {reach.min.y, reach.max.y}) fruit_is_near_[square_of(x, y)] = true;
        }
    }
    while (pool_in_use_ > 0 && !pool_[pool_in_use_ - 1].exists()) --pool_in_use_;
}

void Orchard::offer(PlayerState& player, Timer& pick_ticks, Slot slot, Events& events) {
    const Tuning& tuning = level_->tuning;
    level_->trees.for_each_at(player.position, [&](std::size_t index) {
        if (trees_[index].ripe == 0 || pick_ticks > 0 || player.carried >= tuning.max_carried) return;
        --trees_[index].ripe;
        ++player.carried;
        pick_ticks = timer_for(tuning.pick_seconds);
        events.push_back(event_at(player.position, EventKind::pick, slot, no_slot, 1));
    });
    level_->sticks.for_each_at(player.position, [&](std::size_t index) {
        if (stick_ticks_[index] > 0 || player.has_stick) return;
        stick_ticks_[index] = timer_for(tuning.stick_return_seconds);
        player.has_stick = true;
        events.push_back(event_at(player.position, EventKind::pick_stick, slot));
    });
    if (pool_in_use_ > 0 && fruit_is_near_[square_of(player.position.x, player.position.y)]) {
        offer_loose_fruit(player, slot, events);
    }
}

void Orchard::offer_loose_fruit(PlayerState& player, Slot slot, Events& events) {
    for (Fruit& cashew : fruit()) {
        if (player.carried >= level_->tuning.max_carried) return;
        if (cashew.kind != EntityKind::loose_fruit || cashew.untouchable_ticks > 0) continue;
        if (!reach_of(cashew, level_->arena.view).contains(player.position)) continue;
        cashew.kind = EntityKind::none;
        ++player.carried;
        events.push_back(event_at(cashew.position, EventKind::pick, slot, no_slot, 1));
    }
}

void Orchard::add(const Fruit& fruit) {
    const auto worth = [](const Fruit& cashew) { return cashew.exists() ? cashew.rot_ticks : 0; };
    const auto place = std::ranges::min_element(pool_, {}, worth);
    const auto generation = static_cast<std::uint8_t>(place->generation + 1);
    *place = fruit;
    place->generation = generation;
    pool_in_use_ = std::max(pool_in_use_, static_cast<std::size_t>(place - pool_.begin()) + 1);
}

void Orchard::scatter(Vec2 feet, int count) {
    for (int index = 0; index < count; ++index) add(scattered_fruit(feet, *level_, random_));
}

void Orchard::describe(std::span<Entity> entities) const {
    const Arena& arena = level_->arena;
    auto next = entities.begin();
    for (std::size_t index = 0; index < trees_.size(); ++index, ++next) {
        *next = entity_at({.position = arena.trees[index]}, EntityKind::tree);
        next->fruit = trees_[index].ripe;
    }
    for (std::size_t index = 0; index < stick_ticks_.size(); ++index, ++next) {
        *next = stick_ticks_[index] == 0 ? entity_at({.position = arena.sticks[index]}, EntityKind::stick) : Entity{};
    }
    std::fill_n(next, pool_.size(), Entity{});
    for (std::size_t index = 0; index < pool_in_use_; ++index, ++next) {
        if (!pool_[index].exists()) continue;
        *next = entity_at(pool_[index], pool_[index].kind);
        next->generation = pool_[index].generation;
    }
}

void Orchard::add_to(Hasher& hasher) const {
    hasher.add(random_.state);
    for (const Tree& tree : trees_) hasher.add(tree.ripe, tree.growth_ticks);
    for (const Timer ticks : stick_ticks_) hasher.add(ticks);
    for (const Fruit& cashew : pool_) {
        hasher.add(cashew.kind, cashew.generation);
        if (!cashew.exists()) continue;
        cashew.add_to(hasher);
        hasher.add(cashew.thrower, cashew.untouchable_ticks, cashew.rot_ticks);
    }
}

}  // namespace scrump
