#include "tests/support/both_views.hpp"
#include "tests/support/stage.hpp"

namespace scrump {
namespace {

SCRUMP_SUITE_IN_BOTH_VIEWS(Cashews);

TEST_P(Cashews, ArePickedUpToFiveThenBankedWhichRestoresHearts) {
    Stage stage(yard("S  T     T       B", GetParam()));
    stage.edit([](PlayerState& player) { player.hearts = 1; });
    for (const Vec2 tree : stage.level->arena.trees) {
        stage.place(tree);
        stage.run(60);
    }
    EXPECT_EQ(stage.player().carried, 5);
    EXPECT_EQ(stage.entities(EntityKind::tree).at(1).fruit, 1);
    stage.run(90, keys({Button::right}));
    EXPECT_EQ(stage.world.score(0), 5);
    EXPECT_EQ(stage.player().carried, 0);
    EXPECT_EQ(stage.player().hearts, 3);
}

TEST_P(Cashews, RegrowOneAtATimeUntilTheTreeIsFull) {
    Stage stage(yard("S T", GetParam()));
    const auto ripe = [&] { return stage.entities(EntityKind::tree).at(0).fruit; };
    stage.place(stage.level->arena.trees[0]);
    stage.run_until([&] { return ripe() == 0; });
    stage.place(feet_in(30, 10));
    stage.run_until([&] { return ripe() == 1; });
    EXPECT_EQ(stage.run_until([&] { return ripe() == 2; }), 300);
    stage.run(2000);
    EXPECT_EQ(ripe(), 3);
}

TEST_P(Cashews, ADashDropsOneWhichCanBePickedUpUntilItRots) {
    Stage stage(yard("     S", GetParam()));
    stage.give_fruit(3);
    stage.run(120, keys({Button::dash}));
    EXPECT_EQ(stage.player().carried, 2);
    ASSERT_EQ(stage.entities(EntityKind::loose_fruit).size(), 1);
    Stage left_alone = stage;
    stage.run(60, keys({Button::left}));
    EXPECT_EQ(stage.player().carried, 3);
    EXPECT_EQ(120 + left_alone.run_until([&] { return left_alone.entities(EntityKind::loose_fruit).empty(); }), 1201);
}

TEST_P(Cashews, AreLeftBehindByAPlayerWhoLeaves) {
    Stage stage(yard("     S", GetParam()));
    stage.give_fruit(3);
    stage.world.remove_player(0);
    EXPECT_EQ(stage.entities(EntityKind::loose_fruit).size(), 3);
    EXPECT_TRUE(stage.entities(EntityKind::player).empty());
}

TEST_P(Cashews, BounceWithFriction08AndBounce02AndComeFullyToRest) {
    const Level level(yard("S", GetParam()), {});
    const bool side = GetParam() == View::side;
    const auto upward = [&](const Fruit& fruit) { return (side ? -fruit.velocity.y : fruit.z_velocity).to_double(); };
    Fruit fruit = dropped_fruit(feet_in(10, 10), level);
    fruit.velocity.x = 100_fx;
    double impact = 0;
    while (fruit.velocity.x == 100_fx) {
        impact = 15 - upward(fruit);
        step_fruit(fruit, level);
    }
    EXPECT_NEAR(fruit.velocity.x.to_double(), 80, 0.01);
    EXPECT_NEAR(upward(fruit), 0.2 * impact, 0.01);

    for (int tick = 0; tick < 60; ++tick) step_fruit(fruit, level);
    const Body resting = fruit;
    step_fruit(fruit, level);
    EXPECT_EQ(static_cast<Body>(fruit), resting);
    EXPECT_EQ(fruit.velocity, Vec2{});
    EXPECT_EQ(fruit.position.y, yard_floor);
    EXPECT_EQ(fruit.z, 0_fx);
}

TEST_P(Cashews, ThrownMeetAQuadraticDragOf0002AndLandLoose) {
    const Level level(yard("S", GetParam()), {});
    Fruit fruit = thrown_fruit(player_at(feet_in(10, 10), level), {}, 0, level);
    const double speed = length(fruit.velocity).to_double();
    step_fruit(fruit, level);
    EXPECT_NEAR(fruit.velocity.x.to_double(), 380 * (1 - 0.002 * speed / 60), 0.02);
    for (int tick = 0; tick < 60; ++tick) step_fruit(fruit, level);
    EXPECT_EQ(fruit.kind, EntityKind::loose_fruit);
}

TEST_P(Cashews, AFullPoolReplacesTheOldestUnderANewGeneration) {
    const Level level(yard("S", GetParam()), {});
    Orchard orchard(level, 1, 0);
    std::vector<Entity> entities(orchard.entity_count());
    for (std::size_t count = 0; count <= entities.size(); ++count) {
        orchard.scatter(feet_in(10, 10), 1);
        orchard.step(true);
    }
    orchard.describe(entities);
    EXPECT_EQ(entities.front().generation, 2);
    EXPECT_EQ(entities.back().generation, 1);
}

TEST_P(Cashews, AStickIsPickedUpAndComesBackLater) {
    Stage stage(yard("S  /", GetParam()));
    stage.hold(keys({Button::right}));
    stage.run_until([&] { return stage.player().has_stick; });
    EXPECT_EQ(stage.run_until([&] { return !stage.entities(EntityKind::stick).empty(); }), 900);
}

}  // namespace
}  // namespace scrump
