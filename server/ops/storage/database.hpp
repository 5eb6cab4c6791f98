#pragma once

#include <filesystem>
#include <memory>
#include <span>
#include <stdexcept>
#include <vector>

#include "server/ops/storage/records.hpp"

namespace SQLite {
class Database;
}

namespace scrump::server {

class LockedDatabase : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

class DiskFull : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Results, the leaderboard, bans and the allow-list, in one SQLite file. Every call waits for the disk, and throws
/// std::runtime_error when that fails.
class Database {
public:
    /// Makes a database that only this user can read. It is never seen half made. Throws DiskFull.
    static void create(const std::filesystem::path& file);

    /// Opens the file, and migrates it after making a backup. Throws RefusedFile if it is missing, emptied, damaged,
    /// foreign or too new, LockedDatabase if another program holds it, and DiskFull. `leaderboard` and `bans` throw
    /// these too, since damage shows only when its page is read.
    explicit Database(const std::filesystem::path& file);

    /// For reading, when the disk is too full to migrate the file: this migrates, in memory, a copy of the bans, the
    /// allow-list and the top of the leaderboard.
    struct InMemory {
        int leaderboard_rows = 0;
    };
    Database(const std::filesystem::path& file, InMemory part);
    ~Database();

    /// Applies all or none, and returns once they are on the disk: the id of each RoundResult, in order.
    std::vector<std::int64_t> apply(std::span<const Change> changes);

    /// Highest total score first.
    std::vector<LeaderboardRow> leaderboard(int rows);
    /// Newest first.
    std::vector<SavedRound> recent_rounds(int count);
    std::uint32_t invite_renewals();
    std::vector<Ban> bans();
    std::vector<Allow> allowed();

    /// For the jobs that go a step at a time.
    SQLite::Database& sqlite() { return *sqlite_; }

private:
    std::filesystem::path file_;
    std::unique_ptr<SQLite::Database> sqlite_;
};

}  // namespace scrump::server
