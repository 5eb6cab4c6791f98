#include <cmath>

#include "tests/support/both_views.hpp"
#include "tests/support/stage.hpp"

namespace scrump {
namespace {

using enum Button;

SCRUMP_SUITE_IN_BOTH_VIEWS(Running);
SCRUMP_SUITE_IN_BOTH_VIEWS(Dash);
SCRUMP_SUITE_IN_BOTH_VIEWS(JumpOrHop);

Stage open_yard(View view) { return Stage(yard("         S", view)); }
double x_of(const Stage& stage) { return stage.player().position.x.to_double(); }

double highest_rise(Stage& stage, int held_ticks) {
    const Fixed start = stage.player().position.y;
    Fixed top = start;
    for (int tick = 0; tick < 60; ++tick) {
        stage.run(1, tick < held_ticks ? keys({jump}) : Buttons{});
        top = std::min(top, stage.player().position.y);
    }
    return (start - top).to_double();
}

TEST_P(Running, AcceleratesAt1200AndHolds130) {
    Stage stage = open_yard(GetParam());
    stage.run(1, keys({right}));
    EXPECT_EQ(stage.player().velocity.x, 1200_fx / 60);
    stage.run(20);
    const double start = x_of(stage);
    stage.run(60);
    EXPECT_EQ(stage.player().velocity.x, 130_fx);
    EXPECT_NEAR(x_of(stage) - start, 130, 0.01);
}

TEST_P(Running, LosesFourPercentForEachCashewSoAFullLoadIsSlowerThanADog) {
    for (std::uint8_t load = 0; load <= 5; ++load) {
        Stage stage = open_yard(GetParam());
        stage.give_fruit(load);
        stage.run(40, keys({right}));
        EXPECT_NEAR(stage.player().velocity.x.to_double(), 130 * (1 - 0.04 * load), 0.01);
        EXPECT_EQ(stage.player().velocity.x < Tuning{}.dog_chase_speed, load >= 4);
    }
}

TEST_P(Running, OppositeKeysCancel) {
    Stage stage = open_yard(GetParam());
    stage.run(10, keys({left, right}));
    EXPECT_EQ(stage.player().position, feet_in(10, 10));
}

TEST(TopDown, DiagonalsAreNoFaster) {
    Stage stage = open_yard(View::top_down);
    stage.run(30, keys({right, up}));
    EXPECT_NEAR(length(stage.player().velocity).to_double(), 130, 0.01);
    EXPECT_EQ(stage.player().velocity.x, -stage.player().velocity.y);
}

TEST(TopDown, AFenceStopsARunButNotAHop) {
    Stage stage(yard("S   =", View::top_down));
    stage.run(60, keys({right}));
    EXPECT_EQ(x_of(stage), 5 * 16 - 6);
    stage.run(40, keys({right, jump}));
    EXPECT_GT(x_of(stage), 6 * 16 + 6);
}

TEST(TopDown, HoppingIsSlowerThanRunningOnSoilAndNoFasterInMud) {
    const auto distance = [](char ground, bool hops) {
        Stage stage(yard("S" + std::string(70, ground), View::top_down));
        for (int tick = 0; tick < 300; ++tick)
            stage.run(1, hops && tick % 2 == 0 ? keys({right, jump}) : keys({right}));
        return x_of(stage);
    };
    EXPECT_LT(distance(' ', true), 0.9 * distance(' ', false));
    EXPECT_LE(distance('%', true), distance('%', false));
}

TEST(Jump, LeavesAt320UnderAGravityOf900AndRises54To60) {
    Stage stage = open_yard(View::side);
    stage.run(1, keys({jump}));
    EXPECT_EQ(stage.player().velocity.y, -320_fx);
    stage.run(10);
    EXPECT_EQ(stage.player().velocity.y, -320_fx + 900_fx * 10 / 60);
    stage.run(60, {});
    EXPECT_NEAR(highest_rise(stage, 60), 57, 3);
}

TEST(Jump, IsCutShortByLettingGo) {
    Stage stage = open_yard(View::side);
    const double tap = highest_rise(stage, 1);
    const double half = highest_rise(stage, 7);
    EXPECT_LT(tap, 20);
    EXPECT_NEAR(half, 40, 8);
}

TEST_P(JumpOrHop, DoesNotRepeatWhileHeldOrWorkInMidAir) {
    Stage stage = open_yard(GetParam());
    stage.run(3, keys({jump}));
    stage.run(1, {});
    stage.run(200, keys({jump}));
    EXPECT_EQ(stage.count(EventKind::jump), 1);
    EXPECT_EQ(stage.count(EventKind::land), 1);
}

TEST_P(JumpOrHop, WorksForAPressThatIsNoLongerHeld) {
    Stage stage = open_yard(GetParam());
    stage.inputs[0] = {.pressed = keys({jump})};
    stage.run();
    EXPECT_EQ(stage.player().movement, Movement::jump);
}

TEST_P(JumpOrHop, IsBufferedForATenthOfASecond) {
    const auto jumps_if_pressed = [](int ticks_early) {
        Stage stage = open_yard(GetParam());
        stage.run(1, keys({jump}));
        Stage rehearsal = stage;
        rehearsal.hold({});
        const int flight = rehearsal.run_until([&] { return rehearsal.player().on_ground; });
        stage.run(flight - ticks_early, {});
        stage.run(20, keys({jump}));
        return stage.count(EventKind::jump) == 2;
    };
    EXPECT_TRUE(jumps_if_pressed(6));
    EXPECT_FALSE(jumps_if_pressed(7));
}

TEST_P(JumpOrHop, CanBeSteered) {
    Stage stage = open_yard(GetParam());
    stage.run(2, keys({jump}));
    stage.run(12, keys({jump, left}));
    EXPECT_FALSE(stage.player().on_ground);
    EXPECT_EQ(stage.player().velocity.x, -130_fx);
}

Stage cliff() {
    return Stage(ascii_arena({"", "", "", "", " S", "###", "", "", "", "", "", "", "", "", std::string(40, '#')}));
}

TEST(Jump, WorksForATenthOfASecondAfterALedge) {
    const auto jumps_if_pressed = [](int ticks_late) {
        Stage stage = cliff();
        stage.hold(keys({right}));
        stage.run_until([&] { return stage.player().movement == Movement::fall; });
        stage.run(ticks_late - 1);
        stage.run(1, keys({right, jump}));
        return stage.player().movement == Movement::jump;
    };
    EXPECT_TRUE(jumps_if_pressed(6));
    EXPECT_FALSE(jumps_if_pressed(7));
}

TEST(Jump, SlidesRoundACornerClippedByUpToFourPixels) {
    const auto rise = [](int clipped_px) {
        Stage stage(ascii_arena({"", "", "", "", "##", "", "", "   S", "#####"}));
        stage.place(Vec2::from_ints(32 + 6 - clipped_px, 128));
        return highest_rise(stage, 60);
    };
    EXPECT_GT(rise(4), 54);
    EXPECT_EQ(rise(5), 48 - 22);
}

TEST(Platform, IsJumpedThroughStoodOnAndDroppedThrough) {
    for (const Buttons drop : {keys({down}), keys({down, jump})}) {
        Stage stage(ascii_arena({"", "", "", "", "===", "", " S", "###"}));
        stage.run(60, keys({jump}));
        stage.run(1, {});
        EXPECT_EQ(stage.player().position, feet_in(1, 3));
        stage.run(60, drop);
        EXPECT_EQ(stage.player().position, feet_in(1, 6));
        EXPECT_EQ(stage.count(EventKind::jump), 1);
    }
}

TEST(WallSlide, FallsAt60AtMostAndJumpsAwayFromTheWall) {
    Stage stage = open_yard(View::side);
    stage.place(feet_in(1, 2));
    stage.run(20);
    stage.hold(keys({left}));
    stage.run_until([&] { return stage.player().movement == Movement::wall_slide; });
    for (int tick = 0; tick < 20; ++tick, stage.run()) EXPECT_EQ(stage.player().velocity.y, 60_fx);
    stage.run(5, keys({left, jump}));
    EXPECT_EQ(stage.player().movement, Movement::jump);
    EXPECT_EQ(stage.player().velocity.x, 130_fx);
    EXPECT_EQ(stage.player().facing, Facing::right);
}

TEST_P(Dash, Covers60PixelsIn015SecondsWhateverIsHeldOrUnderfoot) {
    for (const char ground : {' ', '~', '%'}) {
        Arena arena = yard("S" + std::string(30, ground), GetParam());
        arena.winds.push_back({{{}, Vec2::from_ints(999, 999)}, Vec2::from_ints(-200, 0)});
        Stage stage(arena);
        stage.run(30, keys({right}));
        const Vec2 start = stage.player().position;
        stage.run(1, keys({right, dash}));
        stage.run(8, keys({left, up, jump}));
        EXPECT_EQ(stage.player().movement, Movement::dash);
        EXPECT_NEAR(x_of(stage) - start.x.to_double(), 60, 0.001);
        EXPECT_EQ(stage.player().position.y, start.y);
        stage.run();
        EXPECT_NE(stage.player().movement, Movement::dash);
    }
}

TEST_P(Dash, EndsAtRunSpeedIfADirectionIsHeldAndElseAtRest) {
    for (const Buttons held : {keys({right}), Buttons{}}) {
        Stage stage = open_yard(GetParam());
        stage.run(10, held.with(dash));
        EXPECT_EQ(stage.player().velocity.x, held.has(right) ? 130_fx : 0_fx);
    }
}

TEST_P(Dash, CoolsDownForHalfASecond) {
    const auto dashes_again = [](int ticks_later) {
        Stage stage = open_yard(GetParam());
        stage.run(1, keys({dash}));
        stage.run(ticks_later - 1, {});
        stage.run(1, keys({dash}));
        return stage.count(EventKind::dash) == 2;
    };
    EXPECT_FALSE(dashes_again(29));
    EXPECT_TRUE(dashes_again(30));
}

TEST_P(Dash, CannotBeRepeatedUntilTheFloorIsTouched) {
    Stage stage(yard("S", GetParam()), {.dash_cooldown_seconds = 0_fx});
    stage.run(12, keys({jump}));
    for (int tick = 0; !stage.player().on_ground; ++tick) stage.run(1, tick % 2 == 0 ? keys({dash}) : Buttons{});
    EXPECT_EQ(stage.count(EventKind::dash), 1);
    stage.run(1, {});
    stage.run(1, keys({dash}));
    EXPECT_EQ(stage.count(EventKind::dash), 2);
}

TEST(TopDown, ADiagonalDashIsNoLonger) {
    Stage stage = open_yard(View::top_down);
    stage.run(9, keys({up, right, dash}));
    EXPECT_NEAR(length(stage.player().position - feet_in(10, 10)).to_double(), 60, 0.01);
}

TEST_P(Running, OffTheMapKnocksOutForThreeSeconds) {
    Stage stage(ascii_arena({"", "", "S", "###"}, GetParam()));
    stage.give_fruit(2);
    stage.hold(keys({left}));
    stage.run_until([&] { return stage.player().movement == Movement::knocked_out; });
    stage.hold({});
    EXPECT_EQ(stage.run_until([&] { return stage.player().movement != Movement::knocked_out; }), 180);
    EXPECT_EQ(stage.player().position, feet_in(0, 2));
    EXPECT_EQ(stage.player().hearts, 3);
    EXPECT_EQ(stage.player().carried, 0);
    EXPECT_EQ(stage.player().generation, 1);
}

}  // namespace
}  // namespace scrump
