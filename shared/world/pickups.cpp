#include "shared/world/pickups.hpp"

#include <algorithm>

#include "shared/game/pickup.hpp"

namespace scrump {

Pickups::Pickups(const Level& level, int max_players, std::size_t first_slot, std::uint64_t seed)
    : level_(&level),
      first_slot_(first_slot),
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
    for (Fruit& cashew : fruit()) {
        if (cashew.exists()) step_fruit(cashew, *level_);
    }
    while (pool_in_use_ > 0 && !pool_[pool_in_use_ - 1].exists()) --pool_in_use_;
}

bool Pickups::take(const SlottedEntity& seen) {
    std::size_t index = seen.slot - first_slot_;
    if (index < trees_.size()) return take_from_tree(index);
    index -= trees_.size();
    if (index < return_ticks_.size()) return take_from_place(index);
    index -= return_ticks_.size();
    return take_from_pool(index, seen.entity.generation);
}

bool Pickups::take_from_tree(std::size_t index) {
    if (trees_[index].ripe == 0) return false;
    --trees_[index].ripe;
    return true;
}

bool Pickups::take_from_place(std::size_t index) {
    if (return_ticks_[index] > 0) return false;
    return_ticks_[index] = timer_for(rules_of(level_->arena.pickups[index].kind).return_seconds(level_->tuning));
    return true;
}

/// One that has rotted since it was seen is still given, since nobody else had it.
bool Pickups::take_from_pool(std::size_t index, std::uint8_t generation) {
    Fruit& cashew = pool_[index];
    if (cashew.generation != generation || cashew.was_taken) return false;
    cashew.kind = EntityKind::none;
    cashew.was_taken = true;
    return true;
}

void Pickups::disown(Slot slot) {
    for (Fruit& cashew : fruit()) {
        if (cashew.origin.slot() != slot) continue;
        if (cashew.exists()) cashew.kind = EntityKind::loose_fruit;
        cashew.origin = {};
    }
}

void Pickups::add(const Fruit& fruit) {
    for (Fruit& older : this->fruit()) {
        // The numbers wrap, and a client must not take an old cashew for the one that it has just thrown.
        if (older.kind == EntityKind::loose_fruit && older.origin == fruit.origin) older.origin = {};
    }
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
    for (std::size_t index = 0; index < pool_in_use_; ++index, ++next) *next = scrump::describe(pool_[index]);
}

void Pickups::add_to(Hasher& hasher) const {
    hasher.add(random_.state);
    for (const Tree& tree : trees_) hasher.add(tree.ripe, tree.growth_ticks);
    for (const Timer ticks : return_ticks_) hasher.add(ticks);
    for (const Fruit& cashew : pool_) {
        hasher.add(cashew.kind, cashew.generation, cashew.was_taken);
        if (!cashew.exists()) continue;
        cashew.add_to(hasher);
        hasher.add(cashew.origin.player, cashew.origin.number, cashew.untouchable_ticks, cashew.rot_ticks);
    }
}

}  // namespace scrump
