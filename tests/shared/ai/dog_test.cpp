#include <functional>

#include "tests/support/both_views.hpp"
#include "tests/support/stage.hpp"
#include "tests/support/table_rows.hpp"

namespace scrump {
namespace {

using enum DogState;

SCRUMP_SUITE_IN_BOTH_VIEWS(Dogs);

constexpr Vec2 post = feet_in(20, 10);
constexpr Vec2 far_end = feet_in(26, 10);
constexpr Vec2 far_away = feet_in(75, 10);
constexpr Vec2 in_cell = feet_in(17, 8);

/// The dog's yard has a sealed cell near its post.
Stage kennel(View view, bool timid = false, Tuning tuning = {}) {
    Arena arena = yard("", view);
    arena.spawns = {far_away};
    arena.npcs = {{NpcKind::dog, timid, {post, far_end}}};
    for (int row = 6; row <= 9; ++row) {
        for (int column = 16; column <= 18; ++column) {
            if (column != 17 || row == 6 || row == 9) arena.tiles[row * arena.width + column] = Tile::solid;
        }
    }
    return Stage(arena, tuning);
}

int ticks_until(Stage& stage, DogState state) {
    return stage.run_until([&] { return stage.dog().state == state; });
}
void stand_off(Stage& stage, Fixed distance) { stage.place({stage.dog().position.x + distance, yard_floor}); }
void come_near(Stage& stage) { stand_off(stage, 140_fx); }
void go_away(Stage& stage) { stage.place(far_away); }
void enter_cell(Stage& stage) { stage.place(in_cell); }
void wait(Stage& /*stage*/) {}
void brandish_stick(Stage& stage) {
    stage.give_stick();
    come_near(stage);
}

void bring_to(DogState state, Stage& stage) {
    if (state == patrol) return;
    if (state == flee) stage.give_stick();
    come_near(stage);
    stage.run();
    if (state == sniff || state == return_to_post) go_away(stage);
    if (stage.dog().state != state) ticks_until(stage, state);
    ASSERT_EQ(stage.dog().state, state);
}

TEST_P(Dogs, EveryRowIsTakenFromEachOfItsStates) {
    struct Cause {
        std::function<void(Stage&)> apply;
        Tuning tuning{};
    };
    const std::map<std::string_view, Cause> causes{
        {"is timid, and a player with a stick is near", {brandish_stick}},
        {"a player is near", {come_near}},
        {"gives up, and sniff_seconds is 0", {go_away, {.sniff_seconds = 0_fx}}},
        {"its target is far away, or gone", {go_away}},
        {"has had no path to its target for a while", {enter_cell}},
        {"has stood a while where it lost the target", {wait}},
        {"reaches its post", {wait}},
        {"reaches one end of its route", {wait}},
        {"every player with a stick is far away", {go_away}},
    };
    for_every_row<DogState>(dog_chart(), causes, [](const Cause& cause, DogState from, DogState to) {
        Stage stage = kennel(GetParam(), true, cause.tuning);
        bring_to(from, stage);
        const int waypoint = stage.dog().waypoint;
        stage.events.clear();
        cause.apply(stage);
        EXPECT_NE(stage.run_until([&] { return stage.dog().state != from || stage.dog().waypoint != waypoint; }),
                  Stage::never);
        EXPECT_EQ(stage.dog().state, to);
        EXPECT_EQ(stage.has_heard(stage.dog().slot), from != to) << "every change of state makes a sound";
    });
}

TEST_P(Dogs, PatrolFromEndToEndAt60FacingTheWayTheyMove) {
    Stage stage = kennel(GetParam());
    EXPECT_EQ(stage.dog().position, post);
    stage.run(30);
    EXPECT_EQ(stage.dog().velocity.x, 60_fx);
    EXPECT_EQ(stage.dog().facing, Facing::right);
    for (const auto& [facing, end] : {std::pair(Facing::left, far_end), std::pair(Facing::right, post)}) {
        const Facing turned = facing;
        stage.run_until([&] { return stage.dog().facing == turned; });
        EXPECT_TRUE(nearer_than(stage.dog().position, end, 3_fx));
    }
}

TEST_P(Dogs, BarkAndChaseAt110OnlyNearerThan150) {
    Stage stage = kennel(GetParam());
    stand_off(stage, 150_fx);
    stage.run();
    EXPECT_EQ(stage.dog().state, patrol);
    stand_off(stage, 149.99_fx);
    stage.run(30);
    EXPECT_EQ(static_cast<DogState>(stage.entities(EntityKind::dog).at(0).state), chase);  // Which looks angry.
    EXPECT_EQ(stage.count(EventKind::bark), 1);
    EXPECT_EQ(stage.dog().velocity.x, 110_fx);
}

TEST_P(Dogs, KeepChasingBetweenSightAndGiveUpRange) {
    Stage stage = kennel(GetParam());
    bring_to(chase, stage);
    stand_off(stage, 259.99_fx);
    stage.run();
    EXPECT_EQ(stage.dog().state, chase);
    stand_off(stage, 260_fx);
    stage.run();
    EXPECT_EQ(stage.dog().state, sniff);
}

TEST_P(Dogs, LoseATargetWhoLeavesOrIsKnockedOut) {
    Stage left = kennel(GetParam());
    bring_to(chase, left);
    Stage knocked_out = left;
    left.world.remove_player(0);
    knocked_out.edit([](PlayerState& player) { player.hearts = 0; });
    EXPECT_EQ(ticks_until(left, sniff), 1);
    EXPECT_EQ(ticks_until(knocked_out, sniff), 1);
}

TEST_P(Dogs, SniffForTwoSecondsWhereTheyLastSawTheTargetThenWalkHome) {
    Stage stage = kennel(GetParam());
    bring_to(chase, stage);
    const Vec2 last_seen = stage.player().position;
    go_away(stage);
    stage.run_until([&] { return nearer_than(stage.dog().position, last_seen, 2.25_fx); });
    EXPECT_NEAR(ticks_until(stage, return_to_post), 120, 2);
    EXPECT_TRUE(nearer_than(stage.dog().position, last_seen, 3_fx));
    stage.run(30);
    EXPECT_EQ(stage.dog().velocity.x, -60_fx);
    ticks_until(stage, patrol);
    EXPECT_TRUE(nearer_than(stage.dog().position, post, 3_fx));
}

TEST_P(Dogs, SmellThroughWallsGiveUpAfterThreeSecondsAndIgnoreForFive) {
    Stage stage = kennel(GetParam(), false, {.sniff_seconds = 10_fx});
    enter_cell(stage);
    EXPECT_EQ(ticks_until(stage, chase), 1);
    EXPECT_EQ(ticks_until(stage, sniff), 180);
    EXPECT_EQ(ticks_until(stage, chase), 300);
}

TEST(Dog, GivesUpOnAPlayerWhoHoversOutOfReach) {
    Arena arena = yard("   D    S", View::side);
    arena.winds.push_back({{Vec2::from_ints(128, 0), feet_in(11, 4)}, Vec2::from_ints(0, -2000)});
    Stage stage(arena);
    stage.place(feet_in(9, 3));
    ASSERT_EQ(ticks_until(stage, chase), 1);
    EXPECT_LT(stage.run_until([&] { return stage.dog().state == sniff; }), 5 * ticks_per_second);
    EXPECT_LT(stage.player().position.y, 64_fx);
}

TEST_P(Dogs, IgnoreOnlyThePlayerTheyCouldNotReach) {
    Stage stage = kennel(GetParam());
    enter_cell(stage);
    ticks_until(stage, sniff);
    stage.join(1, stage.dog().position + Vec2::from_ints(100, 0));
    EXPECT_EQ(ticks_until(stage, chase), 1);
    EXPECT_EQ(stage.dog().target.slot, 1);
}

TEST_P(Dogs, BiteOnContactThenPauseSoThatTheVictimCanRun) {
    Stage stage = kennel(GetParam());
    stage.give_fruit(3);
    come_near(stage);
    stage.run_until([&] { return stage.count(EventKind::bite) == 1; });
    EXPECT_EQ(stage.player().hearts, 2);
    EXPECT_EQ(stage.entities(EntityKind::loose_fruit).size(), 3);
    stage.run(15);
    const Vec2 resting = stage.dog().position;
    stage.run(100, keys({Button::right}));
    EXPECT_TRUE(nearer_than(stage.dog().position, resting, 1_fx));
    EXPECT_EQ(stage.count(EventKind::bite), 1);
}

TEST_P(Dogs, AreClearedByAWellTimedJump) {
    Stage stage = kennel(GetParam());
    come_near(stage);
    stage.hold(keys({Button::left}));
    stage.run_until([&] { return nearer_than(stage.dog().position, stage.player().position, 45_fx); });
    stage.run(30, keys({Button::left, Button::jump}));
    EXPECT_LT(stage.player().position.x, stage.dog().position.x);
    EXPECT_EQ(stage.count(EventKind::bite), 0);
}

TEST_P(Dogs, FleeFromAStickOnlyIfTimidAndUntilItIs260Away) {
    Stage bold = kennel(GetParam());
    brandish_stick(bold);
    EXPECT_EQ(ticks_until(bold, chase), 1);

    Stage timid = kennel(GetParam(), true);
    timid.give_stick();
    stand_off(timid, -100_fx);
    EXPECT_EQ(ticks_until(timid, flee), 1);
    ticks_until(timid, return_to_post);
    EXPECT_NEAR(length(timid.dog().position - timid.player().position).to_double(), 262, 3);
}

TEST_P(Dogs, KeepTheirDistanceFromAPlayerBesideABasketAndThenGiveUp) {
    Stage stage(yard("BS        D", GetParam()));
    EXPECT_EQ(ticks_until(stage, sniff), 181);
    EXPECT_FALSE(nearer_than(stage.dog().position, stage.player().position, 80_fx));
}

TEST_P(Dogs, EachHasItsOwnState) {
    Stage stage(yard("S    D  >                                   D  >", GetParam()));
    stage.run(10);
    EXPECT_EQ(stage.world.dogs()[0].state, chase);
    EXPECT_EQ(stage.world.dogs()[1].state, patrol);
}

}  // namespace
}  // namespace scrump
