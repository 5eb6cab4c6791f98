#include "server/ops/storage/backup.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/chrono.h>
#include <fmt/format.h>

#include "shared/platform/file.hpp"

namespace scrump::server {
namespace {

void run_with_path(SQLite::Database& database, const char* sql, const std::filesystem::path& path) {
    SQLite::Statement statement(database, sql);
    statement.bind(1, path.string());
    statement.exec();
}

/// Rounds that were pruned do not count, since that is done to save room.
bool has_all_of(const std::filesystem::path& newer, const std::filesystem::path& older) try {
    SQLite::Database database(newer.string(), SQLite::OPEN_READONLY);
    run_with_path(database, "ATTACH ? AS older", older);
    const char* const loses_nothing = R"sql(
        SELECT NOT EXISTS (SELECT 1 FROM older.leaderboard AS was LEFT JOIN main.leaderboard AS now USING (key)
                           WHERE now.rounds IS NULL OR now.rounds < was.rounds)
           AND NOT EXISTS (SELECT target FROM older.bans EXCEPT SELECT target FROM main.bans)
           AND (EXISTS (SELECT 1 FROM main.rounds) OR NOT EXISTS (SELECT 1 FROM older.rounds))
    )sql";
    return database.execAndGet(loses_nothing).getInt() != 0;
} catch (const SQLite::Exception&) {
    return false;  // What cannot be compared may still be worth something.
}

std::filesystem::path dated_name(const std::filesystem::path& file) {
    const auto written = std::chrono::file_clock::to_sys(std::filesystem::last_write_time(file));
    for (std::time_t second = std::chrono::system_clock::to_time_t(written);; ++second) {
        auto dated = file;
        dated.replace_filename(fmt::format("{}-{:%Y%m%d-%H%M%S}.db", file.stem().string(), fmt::gmtime(second)));
        if (!exists(dated)) return dated;
    }
}

}  // namespace

std::optional<std::filesystem::path> write_backup(SQLite::Database& database, const std::filesystem::path& file) {
    const std::filesystem::path draft = file.string() + ".new";
    try {
        platform::create_private_file(draft);
        run_with_path(database, "VACUUM INTO ?", draft);
        std::optional<std::filesystem::path> kept;
        if (exists(file) && !has_all_of(draft, file)) {
            kept = dated_name(file);
            platform::replace_durably(file, *kept);
        }
        platform::replace_durably(draft, file);
        return kept;
    } catch (const std::runtime_error&) {
        std::error_code ignored;
        std::filesystem::remove(draft, ignored);
        throw;
    }
}

}  // namespace scrump::server
