// release_1.replay was written by scrump-server 1.0.0. Neither it nor these figures may change, whatever the rules do.
#include <gtest/gtest.h>

#include "shared/replay/reader.hpp"

namespace scrump::replay {
namespace {

struct FirstRelease : testing::Test {
    Reader replay = Reader::open("tests/shared/replay/release_1.replay");
};

/// Depends on every value and on their order.
struct Checksum {
    void add(auto... values) { ((sum = sum * 31 + static_cast<std::uint32_t>(values)), ...); }
    std::uint32_t sum = 0;
};

TEST_F(FirstRelease, ItsReplayKeepsItsMapAndSettings) {
    const Header& header = replay.header();
    EXPECT_EQ(std::tie(header.release, header.rules_version, header.server_name), std::tuple("1.0.0", 1, "Fixture"));
    EXPECT_EQ(header.started_at_ms, 1798189835052);
    EXPECT_EQ(header.rules.mode, Mode::teams);
    EXPECT_EQ(header.rules.max_players, 6);
    EXPECT_EQ(header.rules.round_seconds, 15);
    EXPECT_EQ(replay.level()->arena.name, "clearing");
    EXPECT_EQ(replay.level()->tuning.run_speed, 130_fx);
    EXPECT_EQ(replay.level()->tuning.results_seconds, 2_fx);
}

TEST_F(FirstRelease, ItsReplayKeepsWhoWon) {
    const Chunk& chunk = replay.chunk_at(1139);
    const Frame last = chunk.frame(1139);
    std::map<std::string, int> scores;
    for (const auto& [slot, player] : chunk.roster_at(1139)) scores[player.name] = last.seats[slot].score;
    EXPECT_EQ(scores, (std::map<std::string, int>{{"Bramley", 7}, {"Russet", 6}, {"bot-1", 4}, {"Quince", 0}}));
    EXPECT_EQ(last.match.phase, Phase::results);
    EXPECT_EQ(last.match.first_team_score, 11);
    EXPECT_EQ(last.match.second_team_score, 6);
}

TEST_F(FirstRelease, ItsReplayPlaysWhole) {
    ASSERT_EQ(replay.tick_count(), 1140);
    EXPECT_FALSE(replay.is_cut_short());
    Checksum states;
    Checksum inputs;
    Checksum events;
    for (int tick = 0; tick < replay.tick_count(); ++tick) {
        const Frame frame = replay.chunk_at(tick).frame(tick);
        states.add(frame.match.phase, frame.match.phase_ticks_left, frame.match.hash);
        for (const Entity& it : frame.entities) {
            states.add(it.x, it.y, it.z, it.kind, it.generation, it.state, it.facing, it.action, it.hearts, it.fruit,
                       it.flags);
        }
        for (const SeatChange& it : frame.seat_changes) {
            inputs.add(tick, it.left, it.player.slot, it.player.colour, it.player.team, it.player.bot);
        }
        for (const SeatFrame& it : frame.seats) inputs.add(it.held.bits, it.pressed.bits, it.rewind_ticks);
        for (const auto& [when, it] : frame.events)
            events.add(when, it.kind, it.subject, it.other, it.x, it.y, it.amount);
    }
    EXPECT_EQ(states.sum, 4269392483U);
    EXPECT_EQ(inputs.sum, 1232699209U);
    EXPECT_EQ(events.sum, 1573639563U);
}

}  // namespace
}  // namespace scrump::replay
