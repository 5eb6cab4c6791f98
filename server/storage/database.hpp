#pragma once

#include <filesystem>
#include <memory>
#include <span>
#include <stdexcept>
#include <vector>

#include "server/storage/records.hpp"

namespace SQLite {
class Database;
}

namespace scrump::server {

class LockedDatabase : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Results, the leaderboard and bans, in one SQLite file. Every call waits for the disk, and throws
/// std::runtime_error when that fails.
class Database {
public:
    /// Creates or migrates the file. Throws RefusedFile if it is damaged, foreign or too new, and LockedDatabase
    /// if another program holds it. So do `leaderboard` and `bans`, since damage shows only when its page is read.
    explicit Database(const std::filesystem::path& file);
    ~Database();

    /// Applies all or none, and returns once they are on the disk: the id of each RoundResult, in order.
    std::vector<std::int64_t> apply(std::span<const Change> changes);

    /// Highest total score first.
    std::vector<Career> leaderboard(int rows);
    std::vector<Ban> bans();

    /// Writes a consistent copy, and replaces `file` only when that is complete.
    void back_up(const std::filesystem::path& file);

private:
    std::filesystem::path file_;
    std::unique_ptr<SQLite::Database> sqlite_;
};

}  // namespace scrump::server
