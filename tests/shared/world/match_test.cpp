#include "tests/support/both_views.hpp"
#include "tests/support/stage.hpp"
#include "tests/support/table_rows.hpp"

namespace scrump {
namespace {

SCRUMP_SUITE_IN_BOTH_VIEWS(Rounds);

TEST_P(Rounds, EveryRowIsTakenOnTime) {
    const std::map<std::string_view, int> seconds{
        {"players have had time to arrive", 2}, {"reaches zero", 3}, {"the round's time is up", 180}};
    for_every_row<Phase>(match_chart(), seconds, [](int duration, Phase from, Phase to) {
        Stage stage(yard("S", GetParam()), {}, {});
        while (stage.world.phase() != from) stage.run();
        EXPECT_EQ(stage.world.phase_ticks_left(), duration * 60);
        EXPECT_EQ(stage.run_until([&] { return stage.world.phase() != from; }, 20'000), duration * 60);
        EXPECT_EQ(stage.world.phase(), to);
    });
}

TEST_P(Rounds, FinishWhenTheResultsAreOver) {
    Stage stage(yard("S", GetParam()), {}, {.round_seconds = 1});
    EXPECT_EQ(stage.run_until([&] { return stage.world.finished(); }), (2 + 3 + 1 + 8) * 60);
}

TEST_P(Rounds, NobodyPicksBanksOrIsHurtOutsidePlay) {
    for (const Phase phase : {Phase::warmup, Phase::countdown, Phase::results}) {
        Stage stage(yard("S T /  D     B", GetParam()), {}, {.max_players = 2, .first_phase = phase});
        stage.give_fruit(1);
        stage.ambush(stage.player().position);
        stage.run(110, keys({Button::right}));
        EXPECT_GT(stage.player().position.x, stage.level->arena.baskets[0].x);
        EXPECT_EQ(stage.events, Events{});
    }
}

TEST_P(Rounds, TreesAreBareUntilPlayStarts) {
    Stage stage(yard("S       T", GetParam()), {}, {});
    stage.run_until([&] { return stage.entities(EntityKind::tree).at(0).fruit > 0; });
    EXPECT_EQ(stage.world.phase(), Phase::playing);
    EXPECT_EQ(stage.entities(EntityKind::tree).at(0).fruit, 3);
}

TEST_P(Rounds, ALateJoinerPlaysAtOnceAndATeamKeepsWhatALeaverBanked) {
    Stage stage(yard("S      B", GetParam()), {}, {.mode = Mode::teams, .first_phase = Phase::playing});
    stage.run(100);
    stage.join(5, stage.level->arena.baskets[0], 1);
    stage.give_fruit(4, 5);
    stage.run();
    stage.world.remove_player(5);
    stage.world.add_player(6, 1, 4);
    EXPECT_EQ(stage.world.score(6), 4);
    EXPECT_EQ(stage.world.team_score(0), 0);
    EXPECT_EQ(stage.world.team_score(1), 4);
    EXPECT_EQ(stage.entities()[6].flags, Entity::second_team);
}

TEST(World, ANewPlayerInASlotNeverLooksLikeTheLast) {
    Stage stage(yard("S", View::side));
    const Entity first = stage.entities()[0];
    stage.world.remove_player(0);
    stage.world.add_player(0, 0, 0);
    EXPECT_FALSE(stage.entities()[0].same_as(first));
}

TEST(World, ListsPlayersThenNpcsInTheMapsOrderThenTreesAndSticks) {
    const Stage stage(yard("/ T K D S", View::side));
    std::vector<EntityKind> kinds;
    for (const Entity& entity : stage.entities()) kinds.push_back(entity.kind);
    kinds.resize(7);
    using enum EntityKind;
    EXPECT_EQ(kinds, (std::vector{player, none, keeper, dog, tree, stick, none}));
}

TEST(World, TheFullestMapAndRoomFitTheEntityLimit) {
    Arena arena = yard("S", View::side);
    arena.trees.assign(max_map_objects - 1, feet_in(5, 10));
    const Stage stage(arena, {.max_carried = 15}, {.max_players = max_room_players});
    EXPECT_LE(stage.world.entity_count(), max_entities);
    EXPECT_THROW(Stage(arena, {}, {.max_players = max_room_players + 1}), std::invalid_argument);
}

}  // namespace
}  // namespace scrump
