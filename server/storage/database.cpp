#include "server/storage/database.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <SQLiteCpp/VariadicBind.h>
#include <sqlite3.h>

#include "server/storage/data_folder.hpp"
#include "server/storage/refused_file.hpp"
#include "server/storage/schema.hpp"
#include "shared/game/names.hpp"

namespace scrump::server {
namespace {

/// For a host's own `sqlite3` to let go of the file. It is short, since a stop waits for it.
constexpr int busy_timeout_ms = 400;

template <typename... Values>
void run(SQLite::Database& sqlite, const char* sql, const Values&... values) {
    SQLite::Statement statement(sqlite, sql);
    SQLite::bind(statement, values...);
    statement.exec();
}

/// A shared first place counts, unless nobody banked anything. A drawn team game does not.
bool won(const RoundEnded& round, const Standing& standing) {
    if (round.mode != Mode::teams) return standing.score > 0 && standing.score == round.standings.front().score;
    const std::size_t own = standing.team == 0 ? 0 : 1;
    return round.team_scores[own] > round.team_scores[1 - own];
}

std::int64_t insert(SQLite::Database& sqlite, const RoundResult& result) {
    const RoundEnded& round = result.round;
    run(sqlite,
        "INSERT INTO rounds (ended_at, room, map, mode, seconds, first_team_score, second_team_score) "
        "VALUES (?, ?, ?, ?, ?, ?, ?)",
        result.ended_at, round.room, round.map, name_in(mode_names, round.mode), round.seconds, round.team_scores[0],
        round.team_scores[1]);
    const std::int64_t id = sqlite.getLastInsertRowid();
    int place = 0;
    for (const Standing& standing : round.standings) {
        const std::string key = standing.bot ? "" : net::to_hex(standing.key.bytes);
        run(sqlite,
            "INSERT INTO standings (round, place, key, name, team, score) VALUES (?, ?, nullif(?, ''), ?, ?, ?)", id,
            ++place, key, standing.name, standing.team, standing.score);
        if (standing.bot) continue;
        run(sqlite,
            "INSERT INTO leaderboard (key, name, rounds, wins, score, best_score) VALUES (?1, ?2, 1, ?3, ?4, ?4) "
            "ON CONFLICT (key) DO UPDATE SET name = ?2, rounds = rounds + 1, wins = wins + ?3, score = score + ?4, "
            "best_score = max(best_score, ?4)",
            key, standing.name, won(round, standing) ? 1 : 0, standing.score);
    }
    return id;
}

[[noreturn]] void rethrow_for_the_host(const std::filesystem::path& file, const SQLite::Exception& error) {
    if (error.getErrorCode() == SQLITE_BUSY) throw LockedDatabase(file.string() + " is locked by another program");
    if (error.getErrorCode() != SQLITE_NOTADB && error.getErrorCode() != SQLITE_CORRUPT) throw error;
    throw RefusedFile(file.string() + ": " + error.what() + ". Restore a backup, or move it away to start afresh");
}

}  // namespace

Database::Database(const std::filesystem::path& file) try : file_(file) {
    sqlite_ = std::make_unique<SQLite::Database>(file.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE,
                                                 busy_timeout_ms);
    // The default rollback journal suits a write every few minutes: the database stays one file, which opens
    // on a read-only disk. With it, only EXTRA makes a commit survive a power cut.
    sqlite_->exec("PRAGMA synchronous = EXTRA; PRAGMA foreign_keys = ON");
    // The kernel caches the file, so a larger cache would only make memory grow with the database. Changed pages
    // may outnumber it, since spilling them costs a sync.
    sqlite_->exec("PRAGMA cache_size = 16; PRAGMA cache_spill = 64");
    migrate(*sqlite_, schema_migrations());
} catch (const SQLite::Exception& error) {
    rethrow_for_the_host(file, error);
}

Database::~Database() = default;

std::vector<std::int64_t> Database::apply(std::span<const Change> changes) {
    std::vector<std::int64_t> round_ids;
    SQLite::Transaction transaction(*sqlite_);
    for (const Change& change : changes) {
        if (const auto* result = std::get_if<RoundResult>(&change)) {
            round_ids.push_back(insert(*sqlite_, *result));
        } else if (const auto* ban = std::get_if<Ban>(&change)) {
            run(*sqlite_, "REPLACE INTO bans (target, name, reason, banned_at) VALUES (?, ?, ?, ?)", ban->target,
                ban->name, ban->reason, ban->banned_at);
        } else {
            run(*sqlite_, "DELETE FROM bans WHERE target = ?", std::get<Unban>(change).target);
        }
    }
    transaction.commit();
    return round_ids;
}

std::vector<Career> Database::leaderboard(int rows) try {
    SQLite::Statement query(*sqlite_,
                            "SELECT key, name, rounds, wins, score, best_score FROM leaderboard "
                            "ORDER BY score DESC, wins DESC, key LIMIT ?");
    query.bind(1, rows);
    std::vector<Career> careers;
    while (query.executeStep()) careers.push_back(query.getColumns<Career, 6>());
    return careers;
} catch (const SQLite::Exception& error) {
    rethrow_for_the_host(file_, error);
}

std::vector<Ban> Database::bans() try {
    SQLite::Statement query(*sqlite_, "SELECT target, name, reason, banned_at FROM bans ORDER BY banned_at, target");
    std::vector<Ban> found;
    while (query.executeStep()) found.push_back(query.getColumns<Ban, 4>());
    return found;
} catch (const SQLite::Exception& error) {
    rethrow_for_the_host(file_, error);
}

void Database::back_up(const std::filesystem::path& file) {
    const std::string draft = file.string() + ".new";
    std::error_code ignored;
    std::filesystem::remove(draft, ignored);
    try {
        run(*sqlite_, "VACUUM INTO ?", draft);
        replace_durably(draft, file);
    } catch (const std::runtime_error&) {
        std::filesystem::remove(draft, ignored);
        throw;
    }
}

}  // namespace scrump::server
