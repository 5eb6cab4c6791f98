#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "shared/game/fruit.hpp"
#include "shared/game/step.hpp"
#include "shared/math/hasher.hpp"

namespace scrump {

/// Everything that can be picked up: fruit on trees, fruit that is loose or in flight, and what lies at a place on
/// the map, such as a stick. Its entities are the trees, then those places, then a fixed pool of fruit.
class Pickups final : public Stock {
public:
    Pickups(const Level& level, int max_players, std::size_t first_slot, std::uint64_t seed);

    /// Fills the bare trees, as a round starts.
    void ripen();
    /// Moves fruit, and if `growing`, regrows trees.
    void step(bool growing);
    bool take(const SlottedEntity& seen) override;

    /// When the pool is full, the fruit that is nearest to rotting makes room.
    void add(const Fruit& fruit);
    void scatter(Vec2 feet, int count);
    /// Makes a leaver's throws harmless, so that they are not taken for those of the next player in that slot.
    void disown(Slot slot);
    /// The pool, as far as any of it is in use.
    std::span<Fruit> fruit() { return std::span(pool_).first(pool_in_use_); }

    std::size_t entity_count() const { return trees_.size() + return_ticks_.size() + pool_.size(); }
    void describe(std::span<Entity> entities) const;
    void add_to(Hasher& hasher) const;

private:
    struct Tree {
        std::uint8_t ripe = 0;
        std::uint16_t growth_ticks = 0;  ///< Toward the next cashew.
    };

    void grow_trees();
    void move_fruit();
    bool take_from_tree(std::size_t index);
    bool take_from_place(std::size_t index);
    bool take_from_pool(std::size_t index, std::uint8_t generation);

    const Level* level_;
    std::size_t first_slot_;
    Random random_;
    std::vector<Tree> trees_;
    std::vector<Timer> return_ticks_;  ///< Until each of the map's pickups is back in its place.
    std::vector<Fruit> pool_;
    std::size_t pool_in_use_ = 0;
};

}  // namespace scrump
