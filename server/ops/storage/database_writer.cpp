#include "server/ops/storage/database_writer.hpp"

#include "server/ops/storage/refused_file.hpp"

namespace scrump::server {

DatabaseWriter::DatabaseWriter(std::filesystem::path file, Log& log, std::chrono::milliseconds retry_period)
    : file_(std::move(file)), is_new_(!exists(symlink_status(file_))), log_(log), retry_period_(retry_period) {
    const auto read = [&](Database database) {
        bans_at_start_ = database.bans();
        leaderboard_ = database.leaderboard(leaderboard_rows);
    };
    try {
        create_if_new();
        read(Database(file_));
    } catch (const DiskFull& error) {
        if (!is_new_) read(Database(file_, Database::InMemory{}));
        set_fault(error.what());
    }
    thread_ = std::thread([this] { work(); });
}

DatabaseWriter::~DatabaseWriter() { close(); }

bool DatabaseWriter::close() {
    if (thread_.joinable()) {
        std::unique_lock lock(mutex_);
        closing_ = true;
        lock.unlock();
        changed_.notify_all();
        thread_.join();
        if (!unsaved_.empty()) log_.error("stopping with changes unsaved", {{"count", unsaved_.size()}});
    }
    return unsaved_.empty() && condition_.results_lost == 0;
}

void DatabaseWriter::create_if_new() {
    if (is_new_) Database::create(file_);
    is_new_ = false;
}

void DatabaseWriter::save(Change change) {
    const std::lock_guard lock(mutex_);
    if (const auto* result = std::get_if<RoundResult>(&change); result && unsaved_.size() >= max_unsaved_results) {
        ++condition_.results_lost;
        log_.error("result lost: too many are unsaved", {{"room", result->round.room}, {"map", result->round.map}});
        return;
    }
    unsaved_.push_back(std::move(change));
    changed_.notify_all();
}

bool DatabaseWriter::wait_until_saved(std::chrono::milliseconds timeout) {
    std::unique_lock lock(mutex_);
    changed_.wait_for(lock, timeout, [&] { return unsaved_.empty() || condition_.fault; });
    return unsaved_.empty();
}

std::vector<LeaderboardRow> DatabaseWriter::leaderboard() const {
    const std::lock_guard lock(mutex_);
    return leaderboard_;
}

DatabaseWriter::Condition DatabaseWriter::condition() const {
    const std::lock_guard lock(mutex_);
    Condition now = condition_;
    now.unsaved = unsaved_.size();
    return now;
}

void DatabaseWriter::work() {
    std::unique_lock lock(mutex_);
    for (bool last_attempt = false; !last_attempt;) {
        changed_.wait(lock, [&] { return closing_ || !unsaved_.empty(); });
        if (unsaved_.empty()) return;
        last_attempt = closing_;
        const std::vector<Change> batch = unsaved_;
        lock.unlock();
        auto fault = write(batch);
        lock.lock();
        if (!fault) unsaved_.erase(unsaved_.begin(), unsaved_.begin() + std::ssize(batch));
        set_fault(std::move(fault));
        changed_.notify_all();
        if (condition_.fault) changed_.wait_for(lock, retry_period_, [&] { return closing_; });
    }
}

std::optional<std::string> DatabaseWriter::write(std::span<const Change> changes) {
    std::optional<Database> database;
    std::vector<std::int64_t> round_ids;
    try {
        create_if_new();
        // Opening it for each batch is how a disk that was repaired or remounted gets noticed.
        round_ids = database.emplace(file_).apply(changes);
    } catch (const std::runtime_error& error) {
        return error.what();
    }

    std::optional<std::vector<LeaderboardRow>> leaders;
    try {
        leaders = database->leaderboard(leaderboard_rows);
    } catch (const std::runtime_error& error) {
        // The changes are committed, so this must not count as a fault: they would be applied twice.
        log_.warning("cannot read the leaderboard", {{"cause", error.what()}});
    }

    const std::lock_guard lock(mutex_);
    if (leaders) leaderboard_ = std::move(*leaders);
    condition_.results_saved += round_ids.size();
    auto id = round_ids.begin();
    for (const Change& change : changes) {
        if (const auto* result = std::get_if<RoundResult>(&change)) {
            log_.info("result saved", {{"round", *id++}, {"room", result->round.room}, {"map", result->round.map}});
        }
    }
    return std::nullopt;
}

void DatabaseWriter::set_fault(std::optional<std::string> fault) {
    if (fault == condition_.fault) return;
    if (fault) {
        log_.error("cannot write the database; play goes on", {{"path", file_.string()}, {"cause", *fault}});
    } else {
        log_.info("the database can be written again");
    }
    condition_.fault = std::move(fault);
}

std::int64_t unix_time() { return std::chrono::system_clock::to_time_t(std::chrono::system_clock::now()); }

}  // namespace scrump::server
