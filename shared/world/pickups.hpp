#pragma once

#include <bitset>
#include <cstddef>
#include <span>
#include <vector>

#include "shared/game/fruit.hpp"
#include "shared/math/hasher.hpp"

namespace scrump {

/// Everything that can be picked up: fruit on trees, fruit that is loose or in flight, and what lies at a place on
/// the map, such as a stick. Its entities are the trees, then those places, then a fixed pool of fruit.
class Pickups {
public:
    Pickups(const Level& level, int max_players, std::uint64_t seed);

    /// Fills the bare trees, as a round starts.
    void ripen();
    /// Moves fruit, and if `growing`, regrows trees.
    void step(bool growing);
    /// Gives a player what they can reach. `pick_ticks` paces their picking from trees.
    void collect(PlayerState& player, Timer& pick_ticks, Slot slot, Events& events);

    /// When the pool is full, the fruit that is nearest to rotting makes room.
    void add(const Fruit& fruit);
    void scatter(Vec2 feet, int count);
    /// The pool, as far as any of it is in use.
    std::span<Fruit> fruit() { return std::span(pool_).first(pool_in_use_); }

    std::size_t entity_count() const { return trees_.size() + return_ticks_.size() + pool_.size(); }
    void describe(std::span<Entity> entities) const;
    void add_to(Hasher& hasher) const;

private:
    static constexpr int hash_columns = 64;
    static constexpr int hash_rows = 16;
    static std::size_t hash_cell(Fixed x, Fixed y);

    struct Tree {
        std::uint8_t ripe = 0;
        std::uint16_t growth_ticks = 0;  ///< Toward the next cashew.
    };

    void grow_trees();
    void move_fruit();
    void collect_loose_fruit(PlayerState& player, Slot slot, Events& events);

    const Level* level_;
    Random random_;
    std::vector<Tree> trees_;
    std::vector<Timer> return_ticks_;  ///< Until each of the map's pickups is back in its place.
    std::vector<Fruit> pool_;
    std::size_t pool_in_use_ = 0;
    /// A spatial hash of the cells from which loose fruit can be reached, which spares most players the search.
    std::bitset<hash_columns * hash_rows> fruit_is_near_;
};

}  // namespace scrump
