#include "server/ops/storage/database_writer.hpp"

#include "server/ops/storage/refused_file.hpp"

namespace scrump::server {
namespace {

constexpr std::chrono::hours prune_period{1};

std::shared_ptr<const Results> read_results(Database& database) {
    return std::make_shared<Results>(Results{database.leaderboard(DatabaseWriter::leaderboard_rows),
                                             database.recent_rounds(DatabaseWriter::recent_rounds)});
}

}  // namespace

DatabaseWriter::DatabaseWriter(std::filesystem::path file, Log& log, std::chrono::milliseconds retry_period)
    : file_(std::move(file)), is_new_(!exists(symlink_status(file_))), log_(log), retry_period_(retry_period) {
    const auto read = [&](Database database) {
        bans_at_start_ = database.bans();
        invite_renewals_at_start_ = database.invite_renewals();
        allowed_at_start_ = database.allowed();
        results_ = read_results(database);
    };
    try {
        create_if_new();
        read(Database(file_));
    } catch (const DiskFull& error) {
        if (!is_new_) read(Database(file_, Database::InMemory{leaderboard_rows}));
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

Database& DatabaseWriter::open() {
    create_if_new();
    return database_ ? *database_ : database_.emplace(file_);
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

std::shared_future<void> DatabaseWriter::start(DatabaseJob job) {
    const std::lock_guard lock(mutex_);
    jobs_.push_back({std::move(job), {}});
    changed_.notify_all();
    return jobs_.back().ended.get_future();
}

void DatabaseWriter::keep_rounds_for(std::chrono::days age) {
    const std::lock_guard lock(mutex_);
    keep_rounds_ = age;
    prune_at_ = Clock::now();
    changed_.notify_all();
}

std::shared_ptr<const Results> DatabaseWriter::results() const {
    const std::lock_guard lock(mutex_);
    return results_;
}

DatabaseWriter::Condition DatabaseWriter::condition() const {
    const std::lock_guard lock(mutex_);
    Condition now = condition_;
    now.unsaved = unsaved_.size();
    return now;
}

void DatabaseWriter::work() {
    Lock lock(mutex_);
    for (wait_for_work(lock); !closing_; wait_for_work(lock)) {
        if (!unsaved_.empty() && Clock::now() >= retry_at_) write_unsaved(lock);
        if (keep_rounds_.count() > 0 && Clock::now() >= prune_at_) {
            prune_at_ = Clock::now() + prune_period;
            jobs_.push_back({pruning(), {}});
        }
        if (!jobs_.empty() && !closing_) step_next_job(lock);
        // Opening it afresh is how a disk that was repaired or remounted gets noticed.
        if (jobs_.empty()) database_.reset();
    }
    // Results first, since removing an unfinished copy takes a while.
    if (!unsaved_.empty()) write_unsaved(lock);
    jobs_.clear();
    database_.reset();
}

void DatabaseWriter::wait_for_work(Lock& lock) {
    while (!closing_ && jobs_.empty()) {
        Clock::time_point due = Clock::now() + prune_period;
        if (keep_rounds_.count() > 0) due = std::min(due, prune_at_);
        if (!unsaved_.empty()) due = std::min(due, retry_at_);
        if (due <= Clock::now()) return;
        changed_.wait_until(lock, due);
    }
}

void DatabaseWriter::write_unsaved(Lock& lock) {
    const std::vector<Change> batch = unsaved_;
    lock.unlock();
    auto fault = write(batch);
    lock.lock();
    if (fault) {
        retry_at_ = Clock::now() + retry_period_;
    } else {
        unsaved_.erase(unsaved_.begin(), unsaved_.begin() + std::ssize(batch));
    }
    set_fault(std::move(fault));
    changed_.notify_all();
}

void DatabaseWriter::step_next_job(Lock& lock) {
    Job job = std::move(jobs_.front());
    jobs_.pop_front();
    lock.unlock();
    try {
        if (job.step(open())) {
            job.step = nullptr;
            refresh_results();
            job.ended.set_value();
        }
    } catch (const std::exception&) {
        job.step = nullptr;
        job.ended.set_exception(std::current_exception());
    }
    lock.lock();
    if (job.step) jobs_.push_back(std::move(job));
}

DatabaseJob DatabaseWriter::pruning() {
    const auto report = [this](std::int64_t rounds) {
        if (rounds > 0) log_.info("old rounds pruned", {{"count", rounds}});
    };
    const std::int64_t before = unix_time() - std::chrono::seconds{keep_rounds_}.count();
    return [this, began = prune_at_, prune = prune_job(before, report)](Database& database) {
        Lock lock(mutex_);
        if (began != prune_at_) return true;  // The setting has changed, or the next hour's job has taken over.
        lock.unlock();
        try {
            return prune(database);
        } catch (const std::runtime_error& error) {
            log_.warning("cannot prune old rounds", {{"cause", error.what()}});
            return true;
        }
    };
}

void DatabaseWriter::refresh_results() {
    try {
        auto results = read_results(open());
        const std::lock_guard lock(mutex_);
        results_ = std::move(results);
    } catch (const std::runtime_error& error) {
        // What was written is committed, so this must not count as a fault: it would be applied twice.
        log_.warning("cannot read the leaderboard", {{"cause", error.what()}});
    }
}

std::optional<std::string> DatabaseWriter::write(std::span<const Change> changes) {
    std::vector<std::int64_t> round_ids;
    try {
        round_ids = open().apply(changes);
    } catch (const std::runtime_error& error) {
        return error.what();
    }
    refresh_results();

    const std::lock_guard lock(mutex_);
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
