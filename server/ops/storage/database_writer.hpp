#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <future>
#include <mutex>
#include <optional>
#include <thread>

#include "server/ops/logging/log.hpp"
#include "server/ops/storage/database_jobs.hpp"

namespace scrump::server {

/// The database behind a thread of its own, so that no caller waits for the disk or sees it fail.
/// What cannot be written is kept, and tried again until it can.
///
/// Long jobs, such as a backup, run on the same thread and connection, a step at a time. So they never lock the
/// writer out, and a change or a stop waits for one step at most.
class DatabaseWriter {
public:
    static constexpr std::size_t max_unsaved_results = 1024;
    static constexpr int leaderboard_rows = 100;
    static constexpr int recent_rounds = 50;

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

    /// The future is ready when the job has ended, and `results` shows what it did. `close` ends any job with an error.
    std::shared_future<void> start(DatabaseJob job);
    /// Deletes older rounds now, and every hour from now on. 0 keeps them for ever.
    void keep_rounds_for(std::chrono::days age);

    const std::vector<Ban>& bans_at_start() const { return bans_at_start_; }
    std::uint32_t invite_renewals_at_start() const { return invite_renewals_at_start_; }
    const std::vector<Allow>& allowed_at_start() const { return allowed_at_start_; }
    /// As of the last write. It does not use the disk.
    std::shared_ptr<const Results> results() const;
    std::vector<LeaderboardRow> leaderboard() const { return results()->leaderboard; }
    Condition condition() const;

private:
    using Clock = std::chrono::steady_clock;
    using Lock = std::unique_lock<std::mutex>;
    struct Job {
        DatabaseJob step;
        std::promise<void> ended;
    };

    void create_if_new();
    Database& open();
    void work();
    void wait_for_work(Lock& lock);
    /// These two let go of the lock while they use the disk.
    void write_unsaved(Lock& lock);
    void step_next_job(Lock& lock);
    /// Returns the fault, if there is one.
    std::optional<std::string> write(std::span<const Change> changes);
    void refresh_results();
    DatabaseJob pruning();
    void set_fault(std::optional<std::string> fault);

    std::filesystem::path file_;
    bool is_new_;  ///< Until the file has been made. One that goes missing later is a fault, and is not made again.
    Log& log_;
    std::chrono::milliseconds retry_period_;
    std::vector<Ban> bans_at_start_;
    std::vector<Allow> allowed_at_start_;
    std::uint32_t invite_renewals_at_start_ = 0;
    std::optional<Database> database_;  ///< The thread's own. It stays open only while there are jobs.

    mutable std::mutex mutex_;  ///< Guards what follows, and is never held while the disk is used.
    std::condition_variable changed_;
    std::vector<Change> unsaved_;
    Clock::time_point retry_at_;
    std::deque<Job> jobs_;
    std::chrono::days keep_rounds_{0};
    Clock::time_point prune_at_;
    std::shared_ptr<const Results> results_ = std::make_shared<Results>();
    Condition condition_;
    bool closing_ = false;

    std::thread thread_;
};

std::int64_t unix_time();

}  // namespace scrump::server
