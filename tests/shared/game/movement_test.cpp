#include <cmath>

#include "tests/support/both_views.hpp"
#include "tests/support/test_game.hpp"

namespace scrump {
namespace {

using enum Button;

SCRUMP_SUITE_IN_BOTH_VIEWS(Running);
SCRUMP_SUITE_IN_BOTH_VIEWS(Dash);
SCRUMP_SUITE_IN_BOTH_VIEWS(JumpOrHop);

TestGame open_yard(View view) { return TestGame(yard("         S", view)); }
double x_of(const TestGame& game) { return game.player().position.x.to_double(); }

double highest_rise(TestGame& game, int held_ticks) {
    const Fixed start = game.player().position.y;
    Fixed top = start;
    for (int tick = 0; tick < 60; ++tick) {
        game.run(1, tick < held_ticks ? keys({jump}) : Buttons{});
        top = std::min(top, game.player().position.y);
    }
    return (start - top).to_double();
}

TEST_P(Running, AcceleratesAt1200AndHolds130) {
    TestGame game = open_yard(GetParam());
    game.run(1, keys({right}));
    EXPECT_EQ(game.player().velocity.x, 1200_fx / 60);
    game.run(20);
    const double start = x_of(game);
    game.run(60);
    EXPECT_EQ(game.player().velocity.x, 130_fx);
    EXPECT_NEAR(x_of(game) - start, 130, 0.01);
}

TEST_P(Running, LosesFourPercentForEachCashewSoAFullLoadIsSlowerThanADog) {
    for (std::uint8_t load = 0; load <= 5; ++load) {
        TestGame game = open_yard(GetParam());
        game.give_fruit(load);
        game.run(40, keys({right}));
        EXPECT_NEAR(game.player().velocity.x.to_double(), 130 * (1 - 0.04 * load), 0.01);
        EXPECT_EQ(game.player().velocity.x < Tuning{}.dog_chase_speed, load >= 4);
    }
}

TEST_P(Running, OppositeKeysCancel) {
    TestGame game = open_yard(GetParam());
    game.run(10, keys({left, right}));
    EXPECT_EQ(game.player().position, feet_in(10, 10));
}

TEST(TopDown, DiagonalsAreNoFaster) {
    TestGame game = open_yard(View::top_down);
    game.run(30, keys({right, up}));
    EXPECT_NEAR(length(game.player().velocity).to_double(), 130, 0.01);
    EXPECT_EQ(game.player().velocity.x, -game.player().velocity.y);
}

TEST(TopDown, AFenceStopsARunButNotAHop) {
    TestGame game(yard("S   =", View::top_down));
    game.run(60, keys({right}));
    EXPECT_EQ(x_of(game), 5 * 16 - 6);
    game.run(40, keys({right, jump}));
    EXPECT_GT(x_of(game), 6 * 16 + 6);
}

TEST(TopDown, HoppingIsSlowerThanRunningOnSoilAndNoFasterInMud) {
    const auto distance = [](char ground, bool hops) {
        TestGame game(yard("S" + std::string(70, ground), View::top_down));
        for (int tick = 0; tick < 300; ++tick) game.run(1, hops && tick % 2 == 0 ? keys({right, jump}) : keys({right}));
        return x_of(game);
    };
    EXPECT_LT(distance(' ', true), 0.9 * distance(' ', false));
    EXPECT_LE(distance('%', true), distance('%', false));
}

TEST(Jump, LeavesAt320UnderAGravityOf900AndRises54To60) {
    TestGame game = open_yard(View::side);
    game.run(1, keys({jump}));
    EXPECT_EQ(game.player().velocity.y, -320_fx);
    game.run(10);
    EXPECT_EQ(game.player().velocity.y, -320_fx + 900_fx * 10 / 60);
    game.run(60, {});
    EXPECT_NEAR(highest_rise(game, 60), 57, 3);
}

TEST(Jump, IsCutShortByLettingGo) {
    TestGame game = open_yard(View::side);
    const double tap = highest_rise(game, 1);
    const double half = highest_rise(game, 7);
    EXPECT_LT(tap, 20);
    EXPECT_NEAR(half, 40, 8);
}

TEST_P(JumpOrHop, DoesNotRepeatWhileHeldOrWorkInMidAir) {
    TestGame game = open_yard(GetParam());
    game.run(3, keys({jump}));
    game.run(1, {});
    game.run(200, keys({jump}));
    EXPECT_EQ(game.count(EventKind::jump), 1);
    EXPECT_EQ(game.count(EventKind::land), 1);
}

TEST_P(JumpOrHop, WorksForAPressThatIsNoLongerHeld) {
    TestGame game = open_yard(GetParam());
    game.inputs[0] = {.pressed = keys({jump})};
    game.run();
    EXPECT_EQ(game.player().movement, Movement::jump);
}

TEST_P(JumpOrHop, IsBufferedForATenthOfASecond) {
    const auto jumps_if_pressed = [](int ticks_early) {
        TestGame game = open_yard(GetParam());
        game.run(1, keys({jump}));
        TestGame rehearsal = game;
        rehearsal.hold({});
        const int flight = rehearsal.run_until([&] { return rehearsal.player().on_ground; });
        game.run(flight - ticks_early, {});
        game.run(20, keys({jump}));
        return game.count(EventKind::jump) == 2;
    };
    EXPECT_TRUE(jumps_if_pressed(6));
    EXPECT_FALSE(jumps_if_pressed(7));
}

TEST_P(JumpOrHop, CanBeSteered) {
    TestGame game = open_yard(GetParam());
    game.run(2, keys({jump}));
    game.run(12, keys({jump, left}));
    EXPECT_FALSE(game.player().on_ground);
    EXPECT_EQ(game.player().velocity.x, -130_fx);
}

TestGame cliff() {
    return TestGame(ascii_arena({"", "", "", "", " S", "###", "", "", "", "", "", "", "", "", std::string(40, '#')}));
}

TEST(Jump, WorksForATenthOfASecondAfterALedge) {
    const auto jumps_if_pressed = [](int ticks_late) {
        TestGame game = cliff();
        game.hold(keys({right}));
        game.run_until([&] { return game.player().movement == Movement::fall; });
        game.run(ticks_late - 1);
        game.run(1, keys({right, jump}));
        return game.player().movement == Movement::jump;
    };
    EXPECT_TRUE(jumps_if_pressed(6));
    EXPECT_FALSE(jumps_if_pressed(7));
}

TEST(Jump, SlidesRoundACornerClippedByUpToFourPixels) {
    const auto rise = [](int clipped_px) {
        TestGame game(ascii_arena({"", "", "", "", "##", "", "", "   S", "#####"}));
        game.place(Vec2::from_ints(32 + 6 - clipped_px, 128));
        return highest_rise(game, 60);
    };
    EXPECT_GT(rise(4), 54);
    EXPECT_EQ(rise(5), 48 - 22);
}

TEST(Platform, IsJumpedThroughStoodOnAndDroppedThrough) {
    for (const Buttons drop : {keys({down}), keys({down, jump})}) {
        TestGame game(ascii_arena({"", "", "", "", "===", "", " S", "###"}));
        game.run(60, keys({jump}));
        game.run(1, {});
        EXPECT_EQ(game.player().position, feet_in(1, 3));
        game.run(60, drop);
        EXPECT_EQ(game.player().position, feet_in(1, 6));
        EXPECT_EQ(game.count(EventKind::jump), 1);
    }
}

TEST(WallSlide, FallsAt60AtMostAndJumpsAwayFromTheWall) {
    TestGame game = open_yard(View::side);
    game.place(feet_in(1, 2));
    game.run(20);
    game.hold(keys({left}));
    game.run_until([&] { return game.player().movement == Movement::wall_slide; });
    for (int tick = 0; tick < 20; ++tick, game.run()) EXPECT_EQ(game.player().velocity.y, 60_fx);
    game.run(5, keys({left, jump}));
    EXPECT_EQ(game.player().movement, Movement::jump);
    EXPECT_EQ(game.player().velocity.x, 130_fx);
    EXPECT_EQ(game.player().facing, Facing::right);
}

TEST_P(Dash, Covers60PixelsIn015SecondsWhateverIsHeldOrUnderfoot) {
    for (const char ground : {' ', '~', '%'}) {
        Arena arena = yard("S" + std::string(30, ground), GetParam());
        arena.winds.push_back({{{}, Vec2::from_ints(999, 999)}, Vec2::from_ints(-200, 0)});
        TestGame game(arena);
        game.run(30, keys({right}));
        const Vec2 start = game.player().position;
        game.run(1, keys({right, dash}));
        game.run(8, keys({left, up, jump}));
        EXPECT_EQ(game.player().movement, Movement::dash);
        EXPECT_NEAR(x_of(game) - start.x.to_double(), 60, 0.001);
        EXPECT_EQ(game.player().position.y, start.y);
        game.run();
        EXPECT_NE(game.player().movement, Movement::dash);
    }
}

TEST_P(Dash, EndsAtRunSpeedIfADirectionIsHeldAndElseAtRest) {
    for (const Buttons held : {keys({right}), Buttons{}}) {
        TestGame game = open_yard(GetParam());
        game.run(10, held.with(dash));
        EXPECT_EQ(game.player().velocity.x, held.has(right) ? 130_fx : 0_fx);
    }
}

TEST_P(Dash, CoolsDownForHalfASecond) {
    const auto dashes_again = [](int ticks_later) {
        TestGame game = open_yard(GetParam());
        game.run(1, keys({dash}));
        game.run(ticks_later - 1, {});
        game.run(1, keys({dash}));
        return game.count(EventKind::dash) == 2;
    };
    EXPECT_FALSE(dashes_again(29));
    EXPECT_TRUE(dashes_again(30));
}

TEST_P(Dash, CannotBeRepeatedUntilTheFloorIsTouched) {
    TestGame game(yard("S", GetParam()), {.dash_cooldown_seconds = 0_fx});
    game.run(12, keys({jump}));
    for (int tick = 0; !game.player().on_ground; ++tick) game.run(1, tick % 2 == 0 ? keys({dash}) : Buttons{});
    EXPECT_EQ(game.count(EventKind::dash), 1);
    game.run(1, {});
    game.run(1, keys({dash}));
    EXPECT_EQ(game.count(EventKind::dash), 2);
}

TEST(TopDown, ADiagonalDashIsNoLonger) {
    TestGame game = open_yard(View::top_down);
    game.run(9, keys({up, right, dash}));
    EXPECT_NEAR(length(game.player().position - feet_in(10, 10)).to_double(), 60, 0.01);
}

TEST_P(Running, OffTheMapKnocksOutForThreeSeconds) {
    TestGame game(ascii_arena({"", "", "S", "###"}, GetParam()));
    game.give_fruit(2);
    game.hold(keys({left}));
    game.run_until([&] { return game.player().movement == Movement::knocked_out; });
    game.hold({});
    EXPECT_EQ(game.run_until([&] { return game.player().movement != Movement::knocked_out; }), 180);
    EXPECT_EQ(game.player().position, feet_in(0, 2));
    EXPECT_EQ(game.player().hearts, 3);
    EXPECT_EQ(game.player().carried, 0);
    EXPECT_EQ(game.player().generation, 1);
}

}  // namespace
}  // namespace scrump
