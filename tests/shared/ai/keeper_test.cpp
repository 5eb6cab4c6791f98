#include <functional>

#include "shared/game/locomotion.hpp"
#include "tests/support/both_views.hpp"
#include "tests/support/stage.hpp"
#include "tests/support/table_rows.hpp"

namespace scrump {
namespace {

using enum KeeperState;

SCRUMP_SUITE_IN_BOTH_VIEWS(Keepers);

constexpr Vec2 post = feet_in(30, 10);
constexpr Vec2 hideout = feet_in(24, 10);
constexpr Vec2 far_away = feet_in(75, 10);
constexpr Tuning frail{.keeper_hearts = 2};

Arena beat(View view, bool with_hideout = true) {
    Arena arena = yard("", view);
    arena.spawns = {far_away};
    arena.npcs = {{NpcKind::keeper, false, {post, feet_in(36, 10)}}};
    if (with_hideout) arena.hideouts = {hideout};
    return arena;
}

int ticks_until(Stage& stage, KeeperState state, int limit = 1800) {
    return stage.run_until([&] { return stage.keeper().state == state; }, limit);
}
void stand_off(Stage& stage, Fixed distance) { stage.place({stage.keeper().position.x + distance, yard_floor}); }
void come_into_view(Stage& stage) { stand_off(stage, 100_fx); }
void go_away(Stage& stage) { stage.place(far_away); }
void follow(Stage& stage) { stage.place(hideout + Vec2::from_ints(40, 0)); }
void wait(Stage& /*stage*/) {}
void wound(Stage& stage) {
    stage.ambush(stage.keeper().position);
    stage.run();
    stage.world.remove_player(1);
}

void bring_to(KeeperState state, Stage& stage) {
    if (state == patrol) return;
    come_into_view(stage);
    stage.run();
    if (state == flee || state == hide) {
        wound(stage);
        follow(stage);
    }
    if (stage.keeper().state != state) ticks_until(stage, state);
    ASSERT_EQ(stage.keeper().state, state);
}

TEST_P(Keepers, EveryRowIsTakenFromEachOfItsStates) {
    using Cause = std::function<void(Stage&)>;
    const std::map<std::string_view, Cause> causes{
        {"its health is low", wound},
        {"sees a player, and its health is not low", come_into_view},
        {"reaches the player", wait},
        {"the player escapes", go_away},
        {"the player moves out of reach", come_into_view},
        {"finds a hideout", wait},
        {"is safe", go_away},
        {"players have gone away", go_away},
    };
    for_every_row<KeeperState>(keeper_chart(), causes, [](const Cause& cause, KeeperState from, KeeperState to) {
        Stage stage(beat(GetParam()), frail);
        bring_to(from, stage);
        stage.events.clear();
        cause(stage);
        stage.run_until([&] { return stage.keeper().state != from; });
        EXPECT_EQ(stage.keeper().state, to);
        EXPECT_TRUE(stage.has_heard(stage.keeper().slot)) << "every change of state makes a sound";
    });
}

TEST_P(Keepers, SeeOnlyInRangeInFrontAndWithNothingSolidBetween) {
    const auto sees = [](Fixed distance, bool walled) {
        Arena arena = beat(GetParam());
        for (int row = 0; row < arena.height && walled; ++row) arena.tiles[row * arena.width + 33] = Tile::solid;
        Stage stage(arena);
        stand_off(stage, distance);
        return ticks_until(stage, chase, 1) == 1;
    };
    EXPECT_TRUE(sees(169_fx, false));
    EXPECT_FALSE(sees(171_fx, false));
    EXPECT_FALSE(sees(-40_fx, false));
    EXPECT_FALSE(sees(100_fx, true));
}

TEST_P(Keepers, WindUpBeforeABlowThatCanBeDodged) {
    Stage stands(beat(GetParam()));
    stands.give_fruit(2);
    bring_to(attack, stands);
    Stage dodges = stands;
    EXPECT_EQ(stands.count(EventKind::wind_up), 1);
    EXPECT_EQ(stands.run_until([&] { return stands.player().hearts == 2; }), 21);
    EXPECT_EQ(stands.entities(EntityKind::loose_fruit).size(), 2);

    dodges.run(6);
    dodges.run(60, keys({Button::right}));
    EXPECT_EQ(dodges.player().hearts, 3);
}

TEST_P(Keepers, DoNotHitABystanderThroughAWall) {
    Arena arena = beat(GetParam());
    arena.npcs[0].points = {post};
    for (int row = 0; row < arena.height; ++row) arena.tiles[row * arena.width + 31] = Tile::solid;
    Stage stage(arena);
    stage.place(post + Vec2::from_ints(2, 0));
    stage.join(1, post + Vec2::from_ints(30, 0));
    stage.run(40);
    EXPECT_EQ(stage.player(0).hearts, 2);
    EXPECT_EQ(stage.player(1).hearts, 3);
}

TEST_P(Keepers, HealFastInAHideoutAndSlowlyElsewhere) {
    Stage hidden(beat(GetParam()), frail);
    bring_to(hide, hidden);
    EXPECT_TRUE(nearer_than(hidden.keeper().position, hideout, 3_fx));
    EXPECT_LE(hidden.run_until([&] { return hidden.keeper().hearts == 2; }), 120);

    Stage exposed(beat(GetParam(), false), frail);
    wound(exposed);
    EXPECT_EQ(exposed.run_until([&] { return exposed.keeper().hearts == 2; }), 600);
}

TEST_P(Keepers, DoNotChaseWhileTheirHealthIsLow) {
    Stage stage(beat(GetParam()), frail);
    bring_to(flee, stage);
    go_away(stage);
    ticks_until(stage, patrol);
    stage.run(60);
    stage.place(stage.keeper().position + direction_of(stage.keeper().facing) * 60_fx);
    EXPECT_EQ(ticks_until(stage, chase, 60), Stage::never);
}

TEST_P(Keepers, RunFromPlayersWhenThereIsNoHideout) {
    Stage stage(beat(GetParam(), false), frail);
    bring_to(flee, stage);
    ticks_until(stage, patrol);
    EXPECT_FALSE(nearer_than(stage.keeper().position, stage.player().position, 235_fx));
}

TEST(Keeper, GivesUpOnAPlayerItCanSeeButNotReach) {
    Arena arena = beat(View::side);
    arena.tiles[5 * arena.width + 35] = Tile::platform;
    Stage stage(arena);
    stage.place(feet_in(35, 4));
    EXPECT_EQ(ticks_until(stage, chase), 1);
    EXPECT_EQ(ticks_until(stage, patrol), 180);
    EXPECT_GE(ticks_until(stage, chase), 300);
}

}  // namespace
}  // namespace scrump
