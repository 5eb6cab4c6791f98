#include <cmath>

#include "tests/support/both_views.hpp"
#include "tests/support/test_game.hpp"

namespace scrump {
namespace {

SCRUMP_SUITE_IN_BOTH_VIEWS(Ground);

constexpr Buttons right = keys({Button::right});

Arena paved_with(char ground, View view) {
    Arena arena = yard(std::string(78, ground), view);
    arena.spawns.push_back(feet_in(2, 10));
    return arena;
}

double speed_of(const TestGame& game) { return game.player().velocity.x.to_double(); }

/// From run speed. The speed must fall on every tick, and never go past zero.
int ticks_to_stop(char ground, View view) {
    TestGame game(paved_with(ground, view));
    game.run(90, right);
    EXPECT_EQ(speed_of(game), 130);
    game.hold({});
    double speed = 130;
    const int ticks = game.run_until([&] {
        EXPECT_LT(speed_of(game), speed);
        return (speed = speed_of(game)) <= 0;
    });
    const Vec2 rest = game.player().position;
    game.run(60);
    EXPECT_EQ(speed, 0);
    EXPECT_EQ(game.player().position, rest);
    return ticks;
}

TEST_P(Ground, BrakesWithADragOf4AndAFrictionOf300) {
    TestGame game(paved_with(' ', GetParam()));
    game.run(30, right);
    game.run(1, {});
    EXPECT_NEAR(speed_of(game), 130 - 130 * 4 / 60.0 - 300 / 60.0, 0.01);
}

TEST_P(Ground, StopsARunInUnderHalfASecondOnSoil) { EXPECT_LT(ticks_to_stop(' ', GetParam()), 30); }

TEST_P(Ground, SlidesForMoreThanTwoSecondsOnIce) { EXPECT_NEAR(ticks_to_stop('~', GetParam()), 2.9 * 60, 6); }

TEST_P(Ground, MudTakesEffectOnTheTickItIsEnteredWithNoJumpInSpeed) {
    TestGame game(yard("S     " + std::string(30, '%'), GetParam()));
    game.hold(right);
    game.run_until([&] { return game.player().position.x >= 112_fx; });
    EXPECT_EQ(speed_of(game), 130);
    game.run();
    EXPECT_NEAR(speed_of(game), 130 - 130 * 10 / 60.0 + 700 / 60.0, 0.01);
    game.run(90);
    EXPECT_NEAR(speed_of(game), 70, 0.1);
}

TEST_P(Ground, WindShiftsAPlayerOnIceButNotOnSoil) {
    const auto drift = [](char ground, int push) {
        Arena arena = paved_with(ground, GetParam());
        arena.winds.push_back({{{}, Vec2::from_ints(999, 999)}, Vec2::from_ints(push, 0)});
        TestGame game(arena);
        game.run(120);
        return game.player().position.x - feet_in(2, 10).x;
    };
    EXPECT_EQ(drift(' ', 400), 0_fx);
    EXPECT_EQ(drift('~', 24), 0_fx);  // Above kinetic friction, but not above static friction.
    EXPECT_GT(drift('~', 100), 80_fx);
    EXPECT_GT(drift(' ', 600), 80_fx);
}

TEST(Air, QuadraticDragOf0002GivesATerminalSpeed) {
    std::vector<std::string> shaft(400, "   ");
    shaft[2] = " S ";
    TestGame game(ascii_arena(shaft));
    game.run(400);
    EXPECT_NEAR(game.player().velocity.y.to_double(), std::sqrt(900 / 0.002), 1);
}

TEST(Air, AnUpdraughtCarriesAJumpHigher) {
    Arena arena = yard("S", View::side);
    arena.winds.push_back({{{}, Vec2::from_ints(999, 999)}, Vec2::from_ints(0, -450)});
    TestGame game(arena);
    game.hold(keys({Button::jump}));
    game.run_until([&] { return game.player().movement == Movement::fall; });
    EXPECT_NEAR((yard_floor - game.player().position.y).to_double(), 320.0 * 320 / (2 * 450), 4);
}

TEST_P(Ground, KnockbackKeepsNineTenthsOfItsSpeedEachTick) {
    TestGame game(yard("         S", GetParam()));
    game.ambush(game.player().position);
    game.run();
    for (int tick = 0; tick < 20; ++tick, game.run()) EXPECT_NEAR(speed_of(game), 260 * std::pow(0.9, tick), 0.02);
}

}  // namespace
}  // namespace scrump
