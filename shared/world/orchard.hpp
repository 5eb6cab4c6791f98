#pragma once

#include <bitset>
#include <cstddef>
#include <span>
#include <vector>

#include "shared/game/fruit.hpp"
#include "shared/math/hasher.hpp"

namespace scrump {

/// Everything that can be picked up: fruit on trees, fruit that is loose or in flight, and sticks.
/// Its entities are the trees, then the sticks, then a fixed pool of fruit.
class Orchard {
public:
    Orchard(const Level& level, int max_players, std::uint64_t seed);

    /// Fills the bare trees, as a round starts.
    void ripen();
    /// Moves fruit, and if `growing`, regrows trees.
    void step(bool growing);
    /// Gives a player what they can reach. `pick_ticks` paces their picking from trees.
    void offer(PlayerState& player, Timer& pick_ticks, Slot slot, Events& events);

    /// When the pool is full, the fruit that is nearest to rotting makes room.
    void add(const Fruit& fruit);
    void scatter(Vec2 feet, int count);
    /// The pool, as far as any of it is in use.
    std::span<Fruit> fruit() { return std::span(pool_).first(pool_in_use_); }

    std::size_t entity_count() const { return trees_.size() + stick_ticks_.size() + pool_.size(); }
    void describe(std::span<Entity> entities) const;
    void add_to(Hasher& hasher) const;

private:
    struct Tree {
        std::uint8_t ripe = 0;
        std::uint16_t growth_ticks = 0;  ///< Toward the next cashew.
    };

    void offer_loose_fruit(PlayerState& player, Slot slot, Events& events);

    const Level* level_;
    Random random_;
    std::vector<Tree> trees_;
    std::vector<Timer> stick_ticks_;  ///< Until each is back in its place.
    std::vector<Fruit> pool_;
    std::size_t pool_in_use_ = 0;
    /// A hash of the squares from which loose fruit can be reached, which spares most players the search.
    std::bitset<1024> fruit_is_near_;
};

}  // namespace scrump
