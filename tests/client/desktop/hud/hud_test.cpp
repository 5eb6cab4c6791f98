#include <gmock/gmock.h>

#include "client/desktop/hud/chat_layout.hpp"
#include "client/desktop/hud/feed.hpp"
#include "client/desktop/hud/link_history.hpp"
#include "client/desktop/hud/standings.hpp"
#include "client/desktop/hud/state_labels.hpp"
#include "client/desktop/hud/tutorial.hpp"

namespace scrump::desktop {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;

client::MatchView match_with(std::initializer_list<int> scores) {
    client::MatchView match;
    for (const int score : scores) {
        const auto slot = static_cast<Slot>(match.roster.size());
        match.roster[slot] = {.name = "P" + std::to_string(slot), .score = score};
    }
    return match;
}

TEST(Standings, EqualScoresShareARank) {
    const auto match = match_with({3, 9, 3, 1});
    std::vector<std::pair<int, int>> ranks;
    for (const auto& row : standings(match)) ranks.emplace_back(row.slot, row.rank);
    EXPECT_THAT(ranks, ElementsAre(std::pair{1, 1}, std::pair{0, 2}, std::pair{2, 2}, std::pair{3, 4}));
}

TEST(Standings, TheHeadlineNamesTheWinner) {
    using enum Outcome::Kind;
    EXPECT_EQ(results_headline({.outcome = {player_won, {"P1", 1}}}, 0), "P1 wins!");
    EXPECT_EQ(results_headline({.outcome = {player_won, {"P1", 1}}}, 1), "You win!");
    EXPECT_EQ(results_headline({.outcome = {player_won, {"P1", no_slot}}}, no_slot), "P1 left, but wins!");
    EXPECT_EQ(results_headline({.outcome = {draw}}, 0), "It's a draw!");
    EXPECT_EQ(results_headline({.outcome = {nobody_scored}}, 0), "The dogs win!");
    EXPECT_EQ(results_headline({.outcome = {team_won, {.team = 1}}}, 0), "Blue team wins!");
}

TEST(Standings, TheClockRoundsUp) {
    EXPECT_EQ(clock_text(seconds_left({.time_left = 124'001ms})), "2:05");
    EXPECT_EQ(clock_text(seconds_left({.time_left = -1500ms})), "0:00");
}

TEST(Feed, SaysWhoBankedAndWhatKnockedThemOut) {
    Feed feed;
    feed.advance({.scene = {.entities = {{.slot = 20, .look = {.kind = EntityKind::dog}, .position = {0, 100}}}},
                  .match = match_with({0, 0}),
                  .events = {{.kind = EventKind::bank, .subject = 0, .amount = 4},
                             {.kind = EventKind::jump, .subject = 0},
                             {.kind = EventKind::knock_out, .subject = 0, .other = 1},
                             {.kind = EventKind::knock_out, .subject = 1, .other = 20},
                             {.kind = EventKind::knock_out, .subject = 1}}},
                 16);
    std::vector<std::string> lines;
    for (const auto& line : feed.events()) lines.push_back(line.name + line.text);
    EXPECT_THAT(lines, ElementsAre("P0 banked 4", "P0 was knocked out by P1", "P1 was caught by a dog",
                                   "P1 fell out of the orchard"));
}

TEST(Feed, KeepsOnlyTheNewestChat) {
    Feed feed;
    for (int line = 0; line < 100; ++line)
        feed.advance({.notices = {{.name = "Ada", .text = std::to_string(line)}}}, 16);
    EXPECT_EQ(feed.chat().size(), Feed::max_chat_lines);
    EXPECT_EQ(feed.chat().back().text, ": 99");
}

TEST(ChatLayout, ShowsTheNewestLineHoweverLongAndOlderOnesWhileTheyFit) {
    const Font font;
    Feed feed;
    const auto say = [&](const std::string& text) { feed.advance({.notices = {{.name = "Ada", .text = text}}}, 16); };
    for (const char* text : {"one", "two", "three"}) say(text);
    auto blocks = lay_out_chat(font, feed, 300, 3);
    ASSERT_EQ(blocks.size(), 2U);
    EXPECT_THAT(blocks[0].rows, ElementsAre(": three"));
    EXPECT_EQ(blocks[1].top, 275);

    say(std::string(200, 'W'));
    blocks = lay_out_chat(font, feed, 300, 3);
    ASSERT_EQ(blocks.size(), 1U);
    EXPECT_GT(blocks[0].rows.size(), 3U);
}

TEST(LinkHistory, TurnsTotalsIntoRatesAndSurvivesAReconnect) {
    LinkHistory history;
    const net::Time start;
    history.record(start, {.bytes_sent = 1000});
    history.record(start + 500ms,
                   {.bytes_sent = 2000, .snapshots = 12, .snapshots_lost = 3, .corrections = 2, .round_trip = 80ms});
    history.record(start + 1000ms, {.bytes_sent = 10});
    ASSERT_EQ(history.samples().size(), 1);
    const LinkSample& sample = history.samples().back();
    EXPECT_DOUBLE_EQ(sample.round_trip_ms, 80);
    EXPECT_DOUBLE_EQ(sample.loss_percent, 20);
    EXPECT_DOUBLE_EQ(sample.corrections_per_s, 4);
    EXPECT_DOUBLE_EQ(sample.up_kb_per_s, 2);
}

TEST(StateLabels, NameEveryMachineAndTolerateUnknownStates) {
    EXPECT_EQ(state_label({.kind = EntityKind::player, .state = 1, .action = Action::swing}), "run + swing");
    EXPECT_EQ(state_label({.kind = EntityKind::dog, .state = 1}), "chase");
    EXPECT_EQ(state_label({.kind = EntityKind::keeper, .state = 15}), "unknown");
}

TEST(Tutorial, FinishesOnceThePlayerHasBankedAndTriedTheMoves) {
    Tutorial tutorial;
    for (const auto control : {Control::jump, Control::dash, Control::swing}) tutorial.note_use(control);
    tutorial.advance({.scene = {.own_slot = 0}, .events = {{.kind = EventKind::bank, .subject = 1}}});
    EXPECT_FALSE(tutorial.finished());
    tutorial.advance({.scene = {.own_slot = 0}, .events = {{.kind = EventKind::bank, .subject = 0}}});
    EXPECT_TRUE(tutorial.finished());
}

}  // namespace
}  // namespace scrump::desktop
