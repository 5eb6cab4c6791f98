#include "server/ops/recording/recording_service.hpp"

#include <chrono>
#include <list>
#include <utility>

#include "server/ops/recording/recorder.hpp"
#include "server/ops/recording/replay_writer.hpp"
#include "server/ops/storage/disk_reserve.hpp"
#include "shared/platform/limits.hpp"
#include "shared/platform/threads.hpp"

namespace scrump::server {

RecordingService::RecordingService(Options options, Log& log)
    : options_(std::move(options)), log_(log), thread_([this] { work(); }) {}

RecordingService::~RecordingService() {
    closing_ = true;
    wake_signal_.raise();
    thread_.join();
}

std::unique_ptr<RoundRecorder> RecordingService::make_recorder(int room) {
    const auto since_1970 = std::chrono::system_clock::now().time_since_epoch();
    const auto recording = std::make_shared<Recording>(&stall_allowance_);
    recording->header = {.release = options_.release,
                         .started_at_ms = std::chrono::duration_cast<std::chrono::milliseconds>(since_1970).count(),
                         .server_name = options_.server_name,
                         .room = room};
    if (const std::scoped_lock lock(mutex_); recording_count_ < options_.max_recordings) {
        ++recording_count_;
        new_recordings_.push_back(recording);
        return std::make_unique<Recorder>(recording, wake_signal_);
    }
    log_.error("cannot write a replay; play goes on",
               {{"room", room}, {"ticks_saved", 0}, {"cause", "too many rounds are waiting for the disk"}});
    return nullptr;
}

void RecordingService::work() {
    platform::name_this_thread("scrump-replays");
    platform::return_large_blocks_when_freed();  // Each round has new chunks.
    ReplayFolder folder(
        options_.folder, options_.quota_bytes,
        [this] { return disk_left_for_replays(options_.folder, options_.database); }, options_.keep_files_open);
    std::list<ReplayWriter> writers;
    for (bool last_pass = false; !last_pass;) {
        wake_signal_.wait();
        last_pass = closing_;
        std::unique_lock lock(mutex_);
        const auto recordings = std::exchange(new_recordings_, {});
        lock.unlock();

        for (const auto& recording : recordings) writers.emplace_back(recording, folder, log_);
        const auto finished = writers.remove_if([](ReplayWriter& writer) { return !writer.write_what_is_ready(); });
        if (finished > 0) platform::return_free_pages();

        lock.lock();
        recording_count_ -= static_cast<int>(finished);
    }
}

}  // namespace scrump::server
