#include <gtest/gtest.h>

#include <cstdlib>
#include <new>

#include "shared/ai/bot_brain.hpp"
#include "shared/map/tiled/load_map.hpp"
#include "tests/support/test_game.hpp"

namespace {
std::size_t allocations = 0;
}

// Not inlined, or g++ sees new paired with free and warns.
[[gnu::noinline]] void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    ++allocations;
    return std::malloc(size);
}
[[gnu::noinline]] void* operator new(std::size_t size) {
    if (void* memory = operator new(size, std::nothrow)) return memory;
    throw std::bad_alloc();
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

namespace scrump {
namespace {

TEST(Allocation, AWorldAndItsBotsAllocateNothingAfterTheyAreBuilt) {
    for (const char* map : {"orchard", "grove"}) {
        const std::size_t at_first = allocations;
        TestGame game(load_map(map).arena, {}, {.round_seconds = 60});
        std::vector<BotBrain> bots(game.inputs.size(), BotBrain(game.level, game.graph, Mode::free_for_all, 1));
        std::vector<Entity> entities = game.entities();
        game.events.reserve(256);
        const std::size_t once_built = allocations;
        ASSERT_GT(once_built, at_first) << "allocations are not being counted";

        for (Slot slot = 1; slot < static_cast<Slot>(bots.size()); ++slot) game.world.add_player(slot, 0, 0);
        while (!game.world.finished()) {
            game.world.describe(entities);
            for (Slot slot = 0; slot < static_cast<Slot>(bots.size()); ++slot)
                game.hold(bots[slot].decide(slot, game.player(slot), entities), slot);
            game.events.clear();
            game.run();
        }
        EXPECT_EQ(allocations, once_built);
    }
}

}  // namespace
}  // namespace scrump
