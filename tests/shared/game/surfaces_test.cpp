#include <cmath>

#include "tests/support/both_views.hpp"
#include "tests/support/stage.hpp"

namespace scrump {
namespace {

SCRUMP_SUITE_IN_BOTH_VIEWS(Ground);

constexpr Buttons right = keys({Button::right});

Arena paved_with(char ground, View view) {
    Arena arena = yard(std::string(78, ground), view);
    arena.spawns.push_back(feet_in(2, 10));
    return arena;
}

double speed_of(const Stage& stage) { return stage.player().velocity.x.to_double(); }

/// From run speed. The speed must fall on every tick, and never go past zero.
int ticks_to_stop(char ground, View view) {
    Stage stage(paved_with(ground, view));
    stage.run(90, right);
    EXPECT_EQ(speed_of(stage), 130);
    stage.hold({});
    double speed = 130;
    const int ticks = stage.run_until([&] {
        EXPECT_LT(speed_of(stage), speed);
        return (speed = speed_of(stage)) <= 0;
    });
    const Vec2 rest = stage.player().position;
    stage.run(60);
    EXPECT_EQ(speed, 0);
    EXPECT_EQ(stage.player().position, rest);
    return ticks;
}

TEST_P(Ground, BrakesWithADragOf4AndAFrictionOf300) {
    Stage stage(paved_with(' ', GetParam()));
    stage.run(30, right);
    stage.run(1, {});
    EXPECT_NEAR(speed_of(stage), 130 - 130 * 4 / 60.0 - 300 / 60.0, 0.01);
}

TEST_P(Ground, StopsARunInUnderHalfASecondOnSoil) { EXPECT_LT(ticks_to_stop(' ', GetParam()), 30); }

TEST_P(Ground, SlidesForMoreThanTwoSecondsOnIce) { EXPECT_NEAR(ticks_to_stop('~', GetParam()), 2.9 * 60, 6); }

TEST_P(Ground, MudTakesEffectOnTheTickItIsEnteredWithNoJumpInSpeed) {
    Stage stage(yard("S     " + std::string(30, '%'), GetParam()));
    stage.hold(right);
    stage.run_until([&] { return stage.player().position.x >= 112_fx; });
    EXPECT_EQ(speed_of(stage), 130);
    stage.run();
    EXPECT_NEAR(speed_of(stage), 130 - 130 * 10 / 60.0 + 700 / 60.0, 0.01);
    stage.run(90);
    EXPECT_NEAR(speed_of(stage), 70, 0.1);
}

TEST_P(Ground, WindShiftsAPlayerOnIceButNotOnSoil) {
    const auto drift = [](char ground, int push) {
        Arena arena = paved_with(ground, GetParam());
        arena.winds.push_back({{{}, Vec2::from_ints(999, 999)}, Vec2::from_ints(push, 0)});
        Stage stage(arena);
        stage.run(120);
        return stage.player().position.x - feet_in(2, 10).x;
    };
    EXPECT_EQ(drift(' ', 400), 0_fx);
    EXPECT_EQ(drift('~', 24), 0_fx);  // Above kinetic friction, but not above static friction.
    EXPECT_GT(drift('~', 100), 80_fx);
    EXPECT_GT(drift(' ', 600), 80_fx);
}

TEST(Air, QuadraticDragOf0002GivesATerminalSpeed) {
    std::vector<std::string> shaft(400, "   ");
    shaft[2] = " S ";
    Stage stage(ascii_arena(shaft));
    stage.run(400);
    EXPECT_NEAR(stage.player().velocity.y.to_double(), std::sqrt(900 / 0.002), 1);
}

TEST(Air, AnUpdraughtCarriesAJumpHigher) {
    Arena arena = yard("S", View::side);
    arena.winds.push_back({{{}, Vec2::from_ints(999, 999)}, Vec2::from_ints(0, -450)});
    Stage stage(arena);
    stage.hold(keys({Button::jump}));
    stage.run_until([&] { return stage.player().movement == Movement::fall; });
    EXPECT_NEAR((yard_floor - stage.player().position.y).to_double(), 320.0 * 320 / (2 * 450), 4);
}

TEST_P(Ground, KnockbackKeepsNineTenthsOfItsSpeedEachTick) {
    Stage stage(yard("         S", GetParam()));
    stage.ambush(stage.player().position);
    stage.run();
    for (int tick = 0; tick < 20; ++tick, stage.run()) EXPECT_NEAR(speed_of(stage), 260 * std::pow(0.9, tick), 0.02);
}

}  // namespace
}  // namespace scrump
