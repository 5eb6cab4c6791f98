#pragma once

#include <atomic>
#include <filesystem>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

#include "server/ops/logging/log.hpp"
#include "server/ops/recording/recording.hpp"
#include "server/rooms/round_recorder.hpp"

namespace scrump::server {

/// Records rounds. It gives each room a recorder, and writes what they all capture on one thread of its own.
class RecordingService {
public:
    struct Options {
        std::filesystem::path folder;
        std::uintmax_t quota_bytes = 0;
        std::string release;
        std::string server_name;
        /// How many rounds may be playing or waiting for the disk. Those beyond that are not recorded.
        int max_recordings = 0;
        /// Replays leave room on the disk for a copy of this file.
        std::filesystem::path database;
        bool keep_files_open = false;  ///< As ReplayFolder's.
    };

    RecordingService(Options options, Log& log);
    /// Writes what is left. Every recorder must have been destroyed.
    ~RecordingService();

    /// Any thread may ask. Null if too many rounds are waiting for the disk.
    std::unique_ptr<RoundRecorder> make_recorder(int room);

private:
    void work();

    const Options options_;
    Log& log_;
    StallAllowance stall_allowance_{8 << 20};
    WakeSignal wake_signal_;
    std::atomic<bool> closing_ = false;

    std::mutex mutex_;  ///< Guards the next two, and is never held while the disk is used.
    std::vector<std::shared_ptr<Recording>> new_recordings_;
    int recording_count_ = 0;

    std::thread thread_;
};

}  // namespace scrump::server
