#include "server/ops/storage/schema.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>

#include <array>

#include "server/ops/storage/refused_file.hpp"

namespace scrump::server {
namespace {

constexpr int application_id = 0x53435250;  // "SCRP"

// Hosts have databases at every released version: add a script, and never edit one.
constexpr std::array scripts{
    R"sql(
    CREATE TABLE rounds (
        id INTEGER PRIMARY KEY,
        ended_at INTEGER NOT NULL,  -- Unix time
        room INTEGER NOT NULL,
        map TEXT NOT NULL,
        mode TEXT NOT NULL,
        seconds INTEGER NOT NULL,
        first_team_score INTEGER NOT NULL,
        second_team_score INTEGER NOT NULL
    );
    CREATE TABLE standings (
        round INTEGER NOT NULL REFERENCES rounds (id) ON DELETE CASCADE,
        place INTEGER NOT NULL,
        key TEXT,  -- NULL for a fill bot
        name TEXT NOT NULL,
        team INTEGER NOT NULL,
        score INTEGER NOT NULL,
        PRIMARY KEY (round, place)
    ) WITHOUT ROWID;
    CREATE TABLE leaderboard (
        key TEXT PRIMARY KEY,
        name TEXT NOT NULL,  -- the latest
        rounds INTEGER NOT NULL,
        wins INTEGER NOT NULL,
        score INTEGER NOT NULL,
        best_score INTEGER NOT NULL
    ) WITHOUT ROWID;
    CREATE INDEX leaderboard_by_rank ON leaderboard (score DESC, wins DESC, key);
    CREATE TABLE bans (
        target TEXT PRIMARY KEY,  -- a key in hexadecimal, or an IP address
        name TEXT NOT NULL,
        reason TEXT NOT NULL,
        banned_at INTEGER NOT NULL
    ) WITHOUT ROWID;
    )sql",
    R"sql(
    ALTER TABLE rounds ADD cut_short INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE standings ADD won INTEGER;  -- NULL in rounds from before this column
    ALTER TABLE bans ADD ends_at INTEGER;  -- NULL for never
    CREATE TABLE invite (renewals INTEGER NOT NULL);  -- one row
    INSERT INTO invite VALUES (0);
    CREATE TABLE allowed (
        target TEXT PRIMARY KEY,
        name TEXT NOT NULL,
        added_at INTEGER NOT NULL
    ) WITHOUT ROWID;
    CREATE TABLE pruned (last_round INTEGER NOT NULL);  -- one row, so that no round's id is used again
    INSERT INTO pruned VALUES (0);
    )sql",
};

}  // namespace

Migrations schema_migrations() { return scripts; }

int schema_version(SQLite::Database& database, Migrations migrations, std::string name) {
    if (name.empty()) name = database.getFilename();
    const auto number = [&](const char* query) { return database.execAndGet(query).getInt(); };
    const int version = number("PRAGMA user_version");
    const auto latest = static_cast<int>(migrations.size());
    if (version > latest) {
        throw RefusedFile(fmt::format(
            "{}: is from a newer version of Scrump (schema {}; this one knows up to {}), and was left untouched. "
            "Upgrade the server, or restore a backup",
            name, version, latest));
    }
    const bool empty = version == 0 && number("SELECT count(*) FROM sqlite_master") == 0;
    if (version < 0 || (!empty && number("PRAGMA application_id") != application_id)) {
        throw RefusedFile(name + ": is another program's database, and was left untouched");
    }
    return version;
}

void migrate(SQLite::Database& database, Migrations migrations) {
    const int version = schema_version(database, migrations);
    const auto latest = static_cast<int>(migrations.size());
    if (version == latest) return;

    SQLite::Transaction transaction(database);
    for (const char* script : migrations.subspan(static_cast<std::size_t>(version))) database.exec(script);
    database.exec(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", application_id, latest));
    transaction.commit();
}

}  // namespace scrump::server
