#include "server/ops/storage/database_jobs.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <gmock/gmock.h>

#include "server/ops/storage/database_writer.hpp"
#include "tests/server/ops/logging/captured_log.hpp"
#include "tests/support/wait_until.hpp"

namespace scrump::server {
namespace {

constexpr int backlog = 1000;
constexpr std::chrono::minutes long_enough{1};

/// A database of several steps' worth of rounds, which ended in 1970.
class DatabaseJobs : public testing::Test {
protected:
    DatabaseJobs() {
        Database::create(file);
        const Change round = round_with({ranked('a', "Ash"), ranked('b', "Wren"), {.name = std::string(5000, 'x')}}, 1);
        Database(file).apply(std::vector(backlog, round));
    }

    static Player ranked(char digit, std::string name) {
        return {
            .key = {*net::key_from_hex(std::string(64, digit))}, .name = std::move(name), .ranked = true, .score = 1};
    }
    static Change round_with(std::vector<Player> standings, std::int64_t ended_at = unix_time()) {
        return RoundResult{{.standings = std::move(standings)}, ended_at};
    }
    static int number_in(const std::filesystem::path& database, const char* sql) {
        return SQLite::Database(database.string()).execAndGet(sql).getInt();
    }

    ScratchFolder folder;
    std::filesystem::path file = folder / "scrump.db";
    std::filesystem::path draft = folder / "draft";
    CapturedLog log;
};

TEST_F(DatabaseJobs, AResultIsSavedBetweenAnyTwoStepsOfABackupAndIsInIt) {
    DatabaseWriter writer(file, *log);
    std::uint64_t steps = 0;
    writer
        .start([&, copy = copy_job(draft)](Database& database) {
            EXPECT_EQ(writer.condition().results_saved, steps++);
            if (copy(database)) return true;
            writer.save(round_with({ranked('c', "Late")}));
            return false;
        })
        .get();
    EXPECT_GE(steps, 3U);
    EXPECT_EQ(number_in(draft, "SELECT count(*) FROM rounds"), backlog + steps - 1);
    EXPECT_EQ(number_in(draft, "SELECT integrity_check = 'ok' FROM pragma_integrity_check"), 1);
}

TEST_F(DatabaseJobs, AStopEndsABackupHalfwaySavesResultsAndLeavesNoDraft) {
    DatabaseWriter writer(file, *log);
    const auto ended = writer.start([copy = copy_job(draft), has_begun = false](Database& database) mutable {
        return !std::exchange(has_begun, true) && copy(database);
    });
    ASSERT_TRUE(test::wait_until([&] { return exists(draft); }));
    writer.save(round_with({}));
    EXPECT_TRUE(writer.close());
    EXPECT_ANY_THROW(ended.get());
    EXPECT_FALSE(exists(draft));
    EXPECT_EQ(number_in(file, "SELECT count(*) FROM rounds"), backlog + 1);
}

TEST_F(DatabaseJobs, PruningGoesInStepsAndSparesNewerRoundsAndTheLeaderboard) {
    Database database(file);
    database.apply(std::array{round_with({ranked('a', "Ash")}, 100), round_with({ranked('a', "Ash")}, 99)});
    std::int64_t pruned = 0;
    const DatabaseJob prune = prune_job(100, [&](std::int64_t rounds) { pruned = rounds; });
    EXPECT_FALSE(prune(database));
    EXPECT_GT(number_in(file, "SELECT count(*) FROM rounds"), backlog / 2);
    while (!prune(database)) {
    }
    EXPECT_EQ(pruned, backlog + 1);
    EXPECT_EQ(number_in(file, "SELECT count(*) FROM standings"), 1);
    EXPECT_EQ(database.leaderboard(1).at(0).rounds, backlog + 2);
    EXPECT_THAT(database.apply(std::array{round_with({})}), testing::ElementsAre(backlog + 3)) << "no id is used twice";
}

TEST_F(DatabaseJobs, TheWriterPrunesOnlyWhenAskedTo) {
    DatabaseWriter writer(file, *log);
    writer.keep_rounds_for(std::chrono::days{0});
    writer.save(round_with({}));
    ASSERT_TRUE(writer.wait_until_saved(long_enough));
    writer.start([](Database&) { return true; }).get();
    EXPECT_EQ(number_in(file, "SELECT count(*) FROM rounds"), backlog + 1);
    writer.keep_rounds_for(std::chrono::days{1});
    EXPECT_TRUE(test::wait_until([&] { return writer.results()->rounds.size() == 1; }));
}

TEST_F(DatabaseJobs, ForgettingRemovesOneRowAndItsNameFromEveryRound) {
    DatabaseWriter writer(file, *log);
    writer.save(round_with({ranked('c', "Ash"), ranked('d', "bbbbbbbb")}));
    const auto forget = [&](const std::string& wanted) { writer.start(forget_job(wanted, [](const auto&) {})).get(); };
    for (const char* unclear : {"Ash", "bbbbbbbb", "aaaa", "", "%", "' OR 1 --"})
        EXPECT_ANY_THROW(forget(unclear)) << unclear;
    EXPECT_EQ(writer.leaderboard().size(), 4U);

    forget("AAAAAAAA");
    forget("Wren");
    EXPECT_EQ(writer.leaderboard().size(), 2U);
    EXPECT_EQ(number_in(file, "SELECT count(*) FROM standings WHERE name IN ('Ash', 'Wren')"), 1);
    EXPECT_EQ(number_in(file, "SELECT count(key) FROM standings"), 2);
    EXPECT_EQ(writer.results()->rounds.back().standings.front().name, forgotten_name);
}

TEST_F(DatabaseJobs, OnlyARoundWithTeamsShowsTeamScores) {
    Database database(file);
    database.apply(std::array<Change, 2>{RoundResult{{.mode = Mode::free_for_all, .team_scores = {3, 0}}},
                                         RoundResult{{.mode = Mode::teams, .team_scores = {3, 0}}}});
    const auto rounds = database.recent_rounds(2);
    EXPECT_EQ(rounds.at(0).team_scores, (std::array{3, 0}));
    EXPECT_EQ(rounds.at(1).team_scores, std::nullopt);
}

TEST_F(DatabaseJobs, TheAllowListIsThereAtTheNextStart) {
    Database(file).apply(
        std::array<Change, 4>{Allow{"one", "A", 1}, Allow{"two", "B", 2}, Allow{"two", "C", 3}, Disallow{"one"}});
    EXPECT_THAT(DatabaseWriter(file, *log).allowed_at_start(), testing::ElementsAre(Allow{"two", "C", 3}));
    EXPECT_THAT(Database(file, Database::InMemory{}).allowed(), testing::ElementsAre(Allow{"two", "C", 3}));
}

}  // namespace
}  // namespace scrump::server
