#include "server/ops/recording/recording_service.hpp"

#include <pthread.h>

#include <chrono>
#include <list>
#include <utility>

#include "server/ops/recording/recorder.hpp"
#include "server/ops/recording/replay_writer.hpp"

namespace scrump::server {

Studio::Studio(Options options, Log& log) : options_(std::move(options)), log_(log), thread_([this] { work(); }) {}

Studio::~Studio() {
    closing_ = true;
    doorbell_.ring();
    thread_.join();
}

std::unique_ptr<RoundRecorder> Studio::make_recorder(int room) {
    const auto since_1970 = std::chrono::system_clock::now().time_since_epoch();
    const auto take = std::make_shared<Take>();
    take->header = {.release = options_.release,
                    .started_at_ms = std::chrono::duration_cast<std::chrono::milliseconds>(since_1970).count(),
                    .server_name = options_.server_name,
                    .room = room};
    if (const std::scoped_lock lock(mutex_); take_count_ < options_.max_takes) {
        ++take_count_;
        new_takes_.push_back(take);
        return std::make_unique<Recorder>(take, doorbell_);
    }
    log_.error("cannot write a replay; play goes on",
               {{"room", room}, {"ticks_saved", 0}, {"cause", "too many rounds are waiting for the disk"}});
    return nullptr;
}

void Studio::work() {
    ::pthread_setname_np(::pthread_self(), "scrump-replays");
    ReplayFolder folder(options_.folder, options_.quota_bytes);
    std::list<ReplayWriter> writers;
    for (bool last_pass = false; !last_pass;) {
        doorbell_.wait();
        last_pass = closing_;
        std::unique_lock lock(mutex_);
        const auto takes = std::exchange(new_takes_, {});
        lock.unlock();

        for (const auto& take : takes) writers.emplace_back(take, folder, log_);
        const auto finished = writers.remove_if([](ReplayWriter& writer) { return !writer.write_what_is_ready(); });

        lock.lock();
        take_count_ -= static_cast<int>(finished);
    }
}

}  // namespace scrump::server
