#include "server/ops/storage/database_jobs.hpp"

#include "server/ops/logging/log_line.hpp"
#include "server/ops/storage/backup.hpp"
#include "server/ops/storage/run_sql.hpp"

namespace scrump::server {
namespace {

constexpr int rounds_in_a_step = 256;

/// Goes through the rounds in order of id. Nothing is indexed by time or by key, and the clock may have been set back,
/// so a job has to look at them all.
struct RoundRange {
    std::int64_t after = 0;
    std::int64_t last = 0;

    /// Moves on to the next few. True if they reach the newest.
    bool advance(SQLite::Database& sqlite) {
        after = last;
        SQLite::Statement query(
            sqlite, "SELECT count(*), max(id) FROM (SELECT id FROM rounds WHERE id > ? ORDER BY id LIMIT ?)");
        SQLite::bind(query, after, rounds_in_a_step);
        query.executeStep();
        last = std::max(after, query.getColumn(1).getInt64());
        return query.getColumn(0).getInt() < rounds_in_a_step;
    }
};

/// Anyone can take another's name, or the start of their key as a name, so a double match is never guessed at.
LeaderboardRow find_row(SQLite::Database& sqlite, const std::string& wanted) {
    SQLite::Statement query(sqlite, R"sql(
        SELECT key, name, rounds, wins, score, best_score FROM leaderboard
        WHERE name = ?1 OR (length(?1) >= 8 AND substr(key, 1, length(?1)) = lower(?1))
        ORDER BY score DESC LIMIT 20
    )sql");
    query.bind(1, wanted);
    std::vector<LeaderboardRow> rows;
    while (query.executeStep()) rows.push_back(query.getColumns<LeaderboardRow, 6>());
    if (rows.empty()) throw std::runtime_error("no row of the leaderboard has the name or key " + quote(wanted));
    if (rows.size() == 1) return rows.front();
    std::string choices;
    for (const LeaderboardRow& row : rows) {
        choices += "\n  " + row.key + " with " + std::to_string(row.score) + " fruit, " + quote(row.name);
    }
    throw std::runtime_error(quote(wanted) + " matches several rows; give one of these keys:" + choices);
}

}  // namespace

DatabaseJob copy_job(std::filesystem::path draft) {
    return [draft = std::move(draft), copy = std::shared_ptr<DatabaseCopy>{}](Database& database) mutable {
        if (!copy) copy = std::make_shared<DatabaseCopy>(database.sqlite(), draft);
        return copy->step();
    };
}

DatabaseJob prune_job(std::int64_t before, std::function<void(std::int64_t rounds)> on_done) {
    return [before, on_done = std::move(on_done), range = RoundRange{},
            total = std::int64_t{0}](Database& database) mutable {
        SQLite::Database& sqlite = database.sqlite();
        const bool is_last = range.advance(sqlite);
        SQLite::Transaction transaction(sqlite);
        const int deleted = run_sql(sqlite, "DELETE FROM rounds WHERE id > ? AND id <= ? AND ended_at < ?", range.after,
                                    range.last, before);
        if (deleted > 0) run_sql(sqlite, "UPDATE pruned SET last_round = max(last_round, ?)", range.last);
        transaction.commit();
        total += deleted;
        if (is_last) on_done(total);
        return is_last;
    };
}

DatabaseJob forget_job(std::string wanted, std::function<void(const LeaderboardRow&)> on_done) {
    return [wanted = std::move(wanted), on_done = std::move(on_done), range = RoundRange{},
            row = LeaderboardRow{}](Database& database) mutable {
        SQLite::Database& sqlite = database.sqlite();
        if (range.last == 0) row = find_row(sqlite, wanted);
        const bool is_last = range.advance(sqlite);
        SQLite::Transaction transaction(sqlite);
        run_sql(sqlite, "UPDATE standings SET key = NULL, name = ? WHERE round > ? AND round <= ? AND key = ?",
                forgotten_name, range.after, range.last, row.key);
        // The row goes last, so that after a stop halfway the command can be given again.
        if (is_last) run_sql(sqlite, "DELETE FROM leaderboard WHERE key = ?", row.key);
        transaction.commit();
        if (is_last) on_done(row);
        return is_last;
    };
}

}  // namespace scrump::server
