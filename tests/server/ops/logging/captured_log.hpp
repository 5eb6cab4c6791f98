#pragma once

#include <optional>

#include "server/ops/logging/log.hpp"
#include "shared/platform/file.hpp"
#include "tests/support/scratch_folder.hpp"

namespace scrump::server {

/// A real log, in a file that the test reads at its end.
class CapturedLog {
public:
    explicit CapturedLog(LogLevel level = LogLevel::debug) { log_.emplace(file_.handle(), level, LogFormat::text); }

    Log& operator*() { return *log_; }

    /// Closes the log, so that every line has been written.
    std::string finish() {
        log_.reset();
        return folder_.read("log");
    }

private:
    ScratchFolder folder_;
    platform::File file_ = platform::create_private_file(folder_ / "log");
    std::optional<Log> log_;
};

}  // namespace scrump::server
