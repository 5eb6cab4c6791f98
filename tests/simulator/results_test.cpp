#include <gmock/gmock.h>

#include "tests/simulator/raw_client.hpp"
#include "tests/simulator/scenarios.hpp"
#include "tests/simulator/simulated_host.hpp"
#include "tests/support/ascii_arena.hpp"

namespace scrump::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class RoundResults : public testing::Test {
protected:
    RoundResults() {
        // With the tree in the basket, standing there is enough to score.
        Arena& arena = config.rooms[0].rotation[0];
        arena.trees = {arena.baskets[0]};
        config.rooms[0].rules.round_seconds = 60;
        config.rooms[0].tuning.tree_fruit = 15;
    }

    void start() {
        host.emplace(config, 1);
        bed.emplace(*host, 1);
    }

    Player& join(std::string name, bool bot = false) {
        Player& player = bed->add_player({}, {.key = net::KeyPair::from_secret(seeded_secret(bed->players.size(), 7)),
                                              .name = std::move(name),
                                              .bot = bot});
        EXPECT_TRUE(bed->run_until([&] { return player.is(client::ClientState::playing); }));
        return player;
    }

    static int score_of(Player& player) { return player.client().match().roster.at(player.client().own_slot()).score; }

    /// Walks to the tree and the basket, and stays there until it has that score.
    void bank(Player& player, int score) {
        hold(player, Button::left);
        ASSERT_TRUE(bed->run_until([&] { return score_of(player) >= score; }));
        hold(player, Button::right);
        bed->run_for(2s);
    }

    std::vector<server::RoundEnded> ended() {
        std::vector<server::RoundEnded> rounds;
        for (const server::ServerEvent& event : host->events()) {
            if (const auto* round = std::get_if<server::RoundEnded>(&event)) rounds.push_back(*round);
        }
        return rounds;
    }

    server::RoundEnded play_out() {
        EXPECT_TRUE(bed->run_until([&] { return !ended().empty(); }, 3min));
        bed->run_for(200ms);
        return ended().at(0);
    }

    /// As in "Ash 3 won".
    static std::vector<std::string> rows(const server::RoundEnded& round) {
        std::vector<std::string> texts;
        texts.reserve(round.standings.size());
        for (const server::Player& row : round.standings) {
            texts.push_back(row.name + ' ' + std::to_string(row.score) + (row.won ? " won" : "") +
                            (row.ranked ? "" : " unranked"));
        }
        return texts;
    }

    server::ServerConfig config = config_for(ascii_arena({"#         #", "#         #", "#B      S #", "###########"}));
    std::optional<SimulatedHost> host;
    std::optional<Testbed> bed;

private:
    static void hold(Player& player, Button way) {
        player.buttons = [way] { return Buttons{}.with(way); };
    }
};

TEST_F(RoundResults, ALeaderWhoDropsOutKeepsTheirRowAndTheWinOnScreenToo) {
    start();
    Player& stayer = join("Stayer");
    Player& leader = join("Leader");
    bank(stayer, 1);
    bank(leader, score_of(stayer) + 1);
    const std::string leaders_row = "Leader " + std::to_string(score_of(leader)) + " won";
    leader.set_link({.blackout = true});

    EXPECT_THAT(rows(play_out()), ElementsAre(leaders_row, "Stayer " + std::to_string(score_of(stayer))));
    const Outcome& shown = stayer.client().match().outcome;
    EXPECT_EQ(std::tuple(shown.kind, shown.winner.name, shown.winner.slot),
              std::tuple(Outcome::Kind::player_won, "Leader", no_slot));
}

TEST_F(RoundResults, ADrawOnScreenIsNobodysWin) {
    config.rooms[0].tuning.tree_fruit = 1;
    config.rooms[0].tuning.regrow_seconds = 10_fx;
    start();
    Player& first = join("First");
    bank(first, 1);
    bank(join("Second"), 1);
    EXPECT_THAT(rows(play_out()), ElementsAre("First 1", "Second 1"));
    EXPECT_EQ(first.client().match().outcome.kind, Outcome::Kind::draw);
}

TEST_F(RoundResults, ARoundThatIsCutShortCreditsTheFruitAndHasNoWinner) {
    const std::vector<std::function<void(Player&)>> ways{
        [&](Player&) { host->command(server::ShutDown{}); },
        [&](Player&) { host->command(server::ChangeMap{server::prepare_map(empty_yard(), {})}); },
        [&](Player& alone) { alone.client().leave(); },
    };
    for (const auto& cut_short : ways) {
        bed.reset();
        start();
        Player& player = join("Ash");
        bank(player, 1);
        const int score = score_of(player);
        cut_short(player);
        const server::RoundEnded round = play_out();
        EXPECT_THAT(rows(round), ElementsAre("Ash " + std::to_string(score)));
        EXPECT_FALSE(round.outcome);
        EXPECT_LT(round.seconds, 10);
    }
}

TEST_F(RoundResults, AFinishedRoundIsNotCreditedAgainWhenTheServerStops) {
    start();
    bank(join("Ash"), 1);
    play_out();
    host->command(server::ShutDown{});
    bed->run_for(1s);
    EXPECT_EQ(ended().size(), 1U);
}

TEST_F(RoundResults, ATeamsWinNeedsHalfTheRoundAndARowNeedsSomePlay) {
    config.rooms[0].rules.mode = Mode::teams;
    start();
    Player& scorer = join("Scorer");
    join("Rival");
    bank(scorer, 1);
    bed->run_until([&] { return scorer.client().match().time_left < 20s; });
    join("Late");
    join("Late rival");
    bed->run_until([&] { return scorer.client().match().time_left < 2s; });
    join("Last moment");
    EXPECT_THAT(rows(play_out()), ElementsAre("Scorer " + std::to_string(score_of(scorer)) + " won", "Rival 0",
                                              "Late 0", "Late rival 0"));
}

TEST_F(RoundResults, AClientThatNeverSaysThatItIsReadyEarnsNothing) {
    config.rooms[0].rules.round_seconds = 20;  // Within its time to load.
    start();
    auto& lurker = bed->add<RawClient>({});
    lurker.loads_the_map = false;
    const server::RoundEnded round = play_out();
    EXPECT_EQ(host->report().rooms[0].players.size(), 1U);
    EXPECT_THAT(round.standings, IsEmpty());
}

TEST_F(RoundResults, ABotThatSaysSoIsNotRanked) {
    start();
    Player& bot = join("bot-1", true);
    bank(bot, 1);
    EXPECT_THAT(rows(play_out()), ElementsAre("bot-1 " + std::to_string(score_of(bot)) + " won unranked"));
}

}  // namespace
}  // namespace scrump::test
