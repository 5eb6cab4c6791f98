#include <gmock/gmock.h>

#include <iostream>

#include "shared/replay/verify.hpp"
#include "tests/shared/replay/sample_round.hpp"

namespace scrump::replay {
namespace {

using testing::HasSubstr;

/// Players come and go inside chunks and at their edges, and a slot is taken again.
SampleRound busy_round() {
    SampleRound round("orchard", {.mode = Mode::teams, .max_players = 8, .first_phase = Phase::playing});
    round.fill(5, true);
    round.play(100);
    round.join({.slot = 6, .name = "Zoë", .colour = 9, .team = 1, .score = 4});
    round.play(500);
    round.leave(2);
    round.play(7);
    round.leave(3);
    round.join({.slot = 3, .name = "late"});
    round.play(900);
    return round;
}

Verification verification_of(const SampleRound& round) {
    Reader replay = read(round.bytes());
    return verify(replay);
}

TEST(Replay, KeepsWhatTheWorldWasMadeFrom) {
    SampleRound round = busy_round();
    round.header.tuning.gravity = 777_fx;
    const Reader replay = read(round.bytes());
    const Header& header = replay.header();
    EXPECT_EQ(std::tie(header.release, header.server_name, header.room), std::tuple("1.2.3", "Sample", 3));
    EXPECT_EQ(header.started_at_ms, round.header.started_at_ms);
    EXPECT_EQ(header.rules.mode, Mode::teams);
    EXPECT_EQ(replay.level()->arena, load_map("orchard").arena);
    EXPECT_EQ(replay.level()->tuning, round.header.tuning);
    EXPECT_EQ(replay.tick_count(), 1507);
    EXPECT_FALSE(replay.is_cut_short());
}

TEST(Replay, GivesBackEveryTickExactlyInAnyOrder) {
    const SampleRound round = busy_round();
    Reader replay = read(round.bytes());
    for (std::size_t left = round.chunks.size(); left > 0; --left) {
        const Chunk& recorded = round.chunks[left - 1];
        Chunk chunk = replay.chunk_at(recorded.end_tick() - 1);
        chunk.roster.clear();
        EXPECT_TRUE(chunk == recorded) << "the chunk at tick " << recorded.first_tick;
    }
    std::vector<Entity> last(round.world().entity_count());
    round.world().describe(last);
    EXPECT_TRUE(std::ranges::equal(replay.chunk_at(1506).frame(1506).entities, last));
    EXPECT_THROW(replay.chunk_at(1507), ReplayError);
}

TEST(Replay, KeepsTheWidestStepsBetweenTicks) {
    SampleRound round;
    round.play(3);
    std::vector<Entity>& entities = round.chunks[0].entities;
    entities[0].x = INT16_MIN;
    entities[round.header.entity_count].x = INT16_MAX;
    EXPECT_EQ(read(round.bytes()).chunk_at(0).entities, entities);
}

TEST(Replay, KnowsWhoWasThereOnAnyTickWithoutReadingEarlierOnes) {
    Reader replay = read(busy_round().bytes());
    const auto roster = [&](int tick) { return replay.chunk_at(tick).roster_at(tick); };
    EXPECT_EQ(roster(1500).at(6), (Player{.slot = 6, .name = "Zoë", .colour = 9, .team = 1, .score = 4}));
    EXPECT_FALSE(roster(99).contains(6));
    EXPECT_TRUE(roster(100).contains(6));
    EXPECT_TRUE(roster(599).contains(2));
    EXPECT_FALSE(roster(600).contains(2));
    EXPECT_EQ(roster(606).at(3).name, "player 3");
    EXPECT_EQ(roster(607).at(3).name, "late");
}

TEST(Verify, AnHonestRecordingMatches) { EXPECT_EQ(verification_of(busy_round()).kind, Verification::Kind::same); }

TEST(Verify, NamesTheTickOfAnAlteredInput) {
    SampleRound round;
    round.fill(1, false);
    round.play(300);
    PlayerFrame& player = round.chunks[0].players[5 * round.header.rules.max_players];
    player.input.held = Buttons{}.with(player.input.held.has(Button::left) ? Button::right : Button::left);
    const Verification verification = verification_of(round);
    EXPECT_EQ(verification.kind, Verification::Kind::differs);
    EXPECT_EQ(verification.tick, 5);
}

TEST(Verify, NamesTheFirstTickOfAnAlteredStateScoreOrEvent) {
    SampleRound round = busy_round();
    const auto expect_difference = [&](int tick, const char* words) {
        const Verification verification = verification_of(round);
        EXPECT_EQ(verification.tick, tick);
        EXPECT_THAT(verification.difference, HasSubstr(words));
    };
    round.chunks[20].entities[4].x += 1;
    expect_difference(1200, "entity 4 was at");
    round.chunks[15].players[1].score += 1;
    expect_difference(900, "player 1 had");
    round.chunks[10].events.push_back({.tick = 659});
    expect_difference(659, "events");
    round.chunks[5].match[1].hash ^= 1;
    expect_difference(301, "it looks the same");
}

TEST(Verify, SaysThatTheRulesHaveChangedRatherThanBlameATick) {
    SampleRound round = busy_round();
    round.header.rules_version = rules_version - 1;
    round.chunks[0].entities[0].x += 1;
    EXPECT_EQ(verification_of(round).kind, Verification::Kind::rules_changed);
}

struct ReplaySize : testing::TestWithParam<std::tuple<std::string, bool>> {};

TEST_P(ReplaySize, AWholeRoundOfSixteenIsAtMostOneMebibyte) {
    const auto& [map, bots] = GetParam();
    SampleRound round(map, {.max_players = 16, .round_seconds = 180});
    round.fill(16, bots);
    while (!round.world().finished()) round.play(1);
    const std::size_t size = round.bytes().size();
    std::cout << map << (bots ? ", bots: " : ", movers: ") << size / 1024 << " KiB\n";
    EXPECT_GT(round.chunks.size(), 180);
    EXPECT_LE(size, 1 << 20);
}

INSTANTIATE_TEST_SUITE_P(BundledMaps, ReplaySize,
                         testing::Combine(testing::ValuesIn(bundled_map_names()), testing::Bool()));

}  // namespace
}  // namespace scrump::replay
