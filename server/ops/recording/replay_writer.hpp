#pragma once

#include <memory>
#include <optional>

#include "server/ops/logging/log.hpp"
#include "server/ops/recording/recording.hpp"
#include "server/ops/recording/replay_folder.hpp"
#include "shared/replay/encoder.hpp"

namespace scrump::server {

/// The disk's half of recording a round: it codes the chunks that have been handed over, and appends them to a file.
/// A fault is logged, and ends this replay alone.
class ReplayWriter {
public:
    ReplayWriter(std::shared_ptr<Recording> recording, ReplayFolder& folder, Log& log);

    /// Returns false once there will be nothing more to write.
    bool write_what_is_ready();

private:
    void write(const replay::Chunk& chunk);
    void finish();
    void give_up(std::string_view cause);

    std::shared_ptr<Recording> recording_;
    ReplayFolder& folder_;
    Log& log_;
    replay::Encoder encoder_;
    std::optional<ReplayFolder::File> file_;
    int ticks_written_ = 0;
};

}  // namespace scrump::server
