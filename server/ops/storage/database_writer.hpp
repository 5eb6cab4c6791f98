#pragma once

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <optional>
#include <thread>

#include "server/ops/logging/log.hpp"
#include "server/ops/storage/database.hpp"

namespace scrump::server {

/// The database behind a thread of its own, so that no caller waits for the disk or sees it fail.
/// What cannot be written is kept, and tried again until it can.
class DatabaseWriter {
public:
    static constexpr std::size_t max_unsaved_results = 1024;
    static constexpr int leaderboard_rows = 100;

    struct Condition {
        std::optional<std::string> fault;  ///< Why the last attempt to use the database failed.
        std::size_t unsaved = 0;
        std::uint64_t results_saved = 0;
        std::uint64_t results_lost = 0;
    };

    /// Throws RefusedFile or LockedDatabase unless it can read the bans. A full disk is only logged.
    DatabaseWriter(std::filesystem::path file, Log& log,
                   std::chrono::milliseconds retry_period = std::chrono::seconds{5});
    ~DatabaseWriter();
    /// Makes a last attempt at what is unsaved. False if anything has been lost.
    bool close();

    void save(Change change);
    /// True once everything given to `save` is on the disk; false on a fault, or if that takes too long.
    bool wait_until_saved(std::chrono::milliseconds timeout);

    const std::vector<Ban>& bans_at_start() const { return bans_at_start_; }
    std::vector<LeaderboardRow> leaderboard() const;
    Condition condition() const;

private:
    void create_if_new();
    void work();
    /// Returns the fault, if there is one.
    std::optional<std::string> write(std::span<const Change> changes);
    void set_fault(std::optional<std::string> fault);

    std::filesystem::path file_;
    bool is_new_;  ///< Until the file has been made. One that goes missing later is a fault, and is not made again.
    Log& log_;
    std::chrono::milliseconds retry_period_;
    std::vector<Ban> bans_at_start_;

    mutable std::mutex mutex_;  ///< Guards what follows, and is never held while the disk is used.
    std::condition_variable changed_;
    std::vector<Change> unsaved_;
    std::vector<LeaderboardRow> leaderboard_;
    Condition condition_;
    bool closing_ = false;

    std::thread thread_;
};

std::int64_t unix_time();

}  // namespace scrump::server
