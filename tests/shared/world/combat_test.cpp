#include "tests/support/both_views.hpp"
#include "tests/support/stage.hpp"

namespace scrump {
namespace {

SCRUMP_SUITE_IN_BOTH_VIEWS(Combat);

constexpr Vec2 start = feet_in(10, 10);
constexpr Buttons swing = keys({Button::swing});

/// Slot 0 faces slot 1.
Stage duel(View view, int gap_px, Mode mode = Mode::free_for_all) {
    MatchRules rules = Stage::two_players;
    rules.mode = mode;
    Stage stage(yard("         S                                       B", view), {}, rules);
    stage.join(1, start + Vec2::from_ints(gap_px, 0));
    return stage;
}

bool swing_lands(Stage& stage) {
    stage.run(30, swing);
    return stage.player(1).hearts == 2;
}

TEST_P(Combat, ASwingWindsUpThenCostsAHeartTheFruitAndTheStick) {
    Stage stage = duel(GetParam(), 20);
    stage.give_fruit(4, 1);
    stage.give_stick(1);
    stage.run(5, swing);
    EXPECT_EQ(stage.count(EventKind::hit), 0);
    stage.run();
    EXPECT_EQ(stage.events.back(), event_at(stage.player(1).position, EventKind::hit, 1, 0, 4));
    EXPECT_EQ(stage.player(1).carried, 0);
    EXPECT_FALSE(stage.player(1).has_stick);
    EXPECT_EQ(stage.entities(EntityKind::loose_fruit).size(), 4);
    stage.run(30);
    EXPECT_EQ(stage.player(1).hearts, 2);
    EXPECT_GT(stage.player(1).position.x, start.x + 50_fx);
}

TEST_P(Combat, AStickLengthensTheSwingAndNoSwingReachesBehind) {
    Stage bare = duel(GetParam(), 40);
    Stage armed = bare;
    Stage behind = duel(GetParam(), -20);
    armed.give_stick();
    EXPECT_FALSE(swing_lands(bare));
    EXPECT_TRUE(swing_lands(armed));
    EXPECT_FALSE(swing_lands(behind));
}

TEST_P(Combat, NoSwingPassesThroughAWall) {
    const auto lands = [](Tile between) {
        Arena arena = yard("         S", GetParam());
        for (int row = 1; row <= 10; ++row) arena.tiles[row * arena.width + 11] = between;
        Stage stage(arena);
        stage.join(1, feet_in(12, 10));
        stage.give_stick();
        return swing_lands(stage);
    };
    EXPECT_FALSE(lands(Tile::solid));
    EXPECT_TRUE(lands(Tile::platform));
    EXPECT_TRUE(lands(Tile::empty));
}

TEST(TopDownCombat, SwingsGoUpAndDownToo) {
    Stage stage = duel(View::top_down, 0);
    stage.place(start - Vec2::from_ints(0, 26), 1);
    stage.run(1, keys({Button::up}));
    EXPECT_TRUE(swing_lands(stage));
}

TEST_P(Combat, AHitStunsForFourTenthsOfASecondThenGivesASecondsImmunity) {
    Stage stage = duel(GetParam(), 0);
    const auto attack = [&] { stage.ambush(stage.player().position); };
    attack();
    stage.run(1, keys({Button::left}));
    EXPECT_EQ(stage.run_until([&] { return stage.player().movement != Movement::stunned; }), 24);
    EXPECT_EQ(stage.run_until([&] { return attack(), stage.player().hearts == 1; }), 60);
}

TEST_P(Combat, TheLastHeartKnocksOutAndNamesTheAttacker) {
    Stage stage = duel(GetParam(), 20);
    stage.edit([](PlayerState& player) { player.hearts = 1; }, 1);
    stage.run(6, swing);
    EXPECT_EQ(stage.events.back(), event_at(stage.player(1).position, EventKind::knock_out, 1, 0));
    EXPECT_EQ(stage.run_until([&] { return stage.count(EventKind::respawn) == 1; }), 180);
    EXPECT_EQ(stage.player(1).hearts, 3);
}

TEST_P(Combat, PlayersWhoSwingTogetherHitEachOther) {
    Stage stage = duel(GetParam(), 4);
    stage.hold(swing, 1);
    EXPECT_TRUE(swing_lands(stage));
    EXPECT_EQ(stage.player().hearts, 2);
}

TEST_P(Combat, PlayersPassThroughOneAnother) {
    Stage stage = duel(GetParam(), 20);
    stage.run(40, keys({Button::right}));
    EXPECT_GT(stage.player().position.x, start.x + 60_fx);
    EXPECT_EQ(stage.player(1).position.x, start.x + 20_fx);
}

TEST_P(Combat, AThrowSpendsACashewAndCostsItsVictimAHeart) {
    Stage stage = duel(GetParam(), 80);
    stage.run(1, keys({Button::throw_fruit}));
    EXPECT_EQ(stage.player().action, Action::ready);
    stage.give_fruit(2);
    stage.give_fruit(3, 1);
    stage.run(1, {});
    stage.run(20, keys({Button::throw_fruit}));
    EXPECT_EQ(stage.player().carried, 1);
    EXPECT_EQ(stage.player().hearts, 3);
    EXPECT_EQ(stage.player(1).hearts, 2);
    EXPECT_EQ(stage.entities(EntityKind::loose_fruit).size(), 3);
}

TEST_P(Combat, TeamMatesAreSafeAndOpponentsAreNot) {
    Stage mates = duel(GetParam(), 20, Mode::teams);
    Stage opponents = mates;
    opponents.join(1, start + Vec2::from_ints(20, 0), 1);
    EXPECT_FALSE(swing_lands(mates));
    EXPECT_TRUE(swing_lands(opponents));
}

TEST_P(Combat, NoPlayerHitsARivalOrIsHitBesideABasket) {
    const auto lands = [](int attacker_px, int victim_px) {
        Stage stage = duel(GetParam(), 0);
        const Vec2 basket = stage.level->arena.baskets[0];
        stage.place(basket + Vec2::from_ints(attacker_px, 0));
        stage.place(basket + Vec2::from_ints(victim_px, 0), 1);
        return swing_lands(stage);
    };
    EXPECT_FALSE(lands(-60, -40));
    EXPECT_FALSE(lands(40, 60));
    EXPECT_TRUE(lands(50, 70));
}

TEST_P(Combat, ADogCanBeDrivenOffFromBesideABasket) {
    Stage stage(yard("BSD", GetParam()));
    stage.run(10, swing);
    EXPECT_EQ(stage.count(EventKind::hit), 1);
}

TEST_P(Combat, ASwingStopsADogForAMoment) {
    Stage stage(yard("S       D", GetParam()));
    stage.run_until([&] { return nearer_than(stage.dog().position, stage.player().position, 38_fx); });
    stage.run(35, swing);
    EXPECT_EQ(stage.count(EventKind::hit), 1);
    EXPECT_EQ(stage.count(EventKind::bite), 0);
    EXPECT_NE(stage.run_until([&] { return stage.count(EventKind::bite) == 1; }), Stage::never);
}

/// The victim leaves, and the swing's first active tick is the `ticks_ago`th since they were last in reach.
bool hits_someone_who_left(View view, int ticks_ago, std::uint8_t rewind_ticks) {
    Stage stage = duel(view, 20);
    stage.inputs[0].rewind_ticks = rewind_ticks;
    stage.run(30);
    stage.place(feet_in(30, 10), 1);  // Also rewrites the newest frame, so they were last there the tick before.
    stage.run(ticks_ago - 7);
    return swing_lands(stage);
}

TEST_P(Combat, ASwingIsJudgedAgainstWhereItsAttackerSawTheTarget) {
    EXPECT_TRUE(hits_someone_who_left(GetParam(), 16, 16));
    EXPECT_TRUE(hits_someone_who_left(GetParam(), 16, 15));  // The screen was still gliding from that tick.
    EXPECT_FALSE(hits_someone_who_left(GetParam(), 16, 14));
}

TEST_P(Combat, RewindStopsAt350Milliseconds) {
    EXPECT_TRUE(hits_someone_who_left(GetParam(), 21, 255));
    EXPECT_FALSE(hits_someone_who_left(GetParam(), 22, 255));
}

TEST_P(Combat, ARewoundSwingDoesNotHitWhoeverHasTakenTheSlot) {
    Stage stage = duel(GetParam(), 20);
    stage.inputs[0].rewind_ticks = 20;
    stage.run(30);
    stage.world.remove_player(1);
    stage.join(1, feet_in(30, 10));
    EXPECT_FALSE(swing_lands(stage));
}

TEST_P(Combat, ABiteOrABlowLandsOnlyWhenItsVictimSeesIt) {
    for (const char* things : {"S      D", "S      K"}) {
        const auto ticks_to_hurt = [&](std::uint8_t rewind_ticks) {
            Arena arena = yard(things, GetParam());
            arena.npcs[0].points.push_back(arena.spawns[0]);
            Stage stage(arena);
            stage.inputs[0].rewind_ticks = rewind_ticks;
            return stage.run_until([&] { return stage.player().hearts == 2; });
        };
        EXPECT_EQ(ticks_to_hurt(15), ticks_to_hurt(0) + 15);
    }
}

}  // namespace
}  // namespace scrump
