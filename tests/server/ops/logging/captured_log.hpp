#pragma once

#include <fcntl.h>

#include <optional>

#include "server/ops/logging/log.hpp"
#include "server/ops/storage/descriptor.hpp"
#include "tests/support/scratch_folder.hpp"

namespace scrump::server {

/// A real log, in a file that the test reads at its end.
class CapturedLog {
public:
    explicit CapturedLog(LogLevel level = LogLevel::debug) { log_.emplace(file_.number(), level, LogFormat::text); }

    Log& operator*() { return *log_; }

    /// Closes the log, so that every line has been written.
    std::string finish() {
        log_.reset();
        return folder_.read("log");
    }

private:
    ScratchFolder folder_;
    Descriptor file_{::creat((folder_ / "log").c_str(), S_IRUSR | S_IWUSR)};
    std::optional<Log> log_;
};

}  // namespace scrump::server
