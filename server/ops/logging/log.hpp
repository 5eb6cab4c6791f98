#pragma once

#include <atomic>
#include <cstdint>
#include <initializer_list>
#include <memory>

#include "server/ops/logging/log_line.hpp"
#include "shared/platform/file.hpp"

namespace scrump::server {

/// Any thread may write, and none waits for the reader: a thread of the log's own writes each line out at once.
/// While the reader is stalled the oldest lines make way for new ones, and a later line says how many did.
class Log {
public:
    using Fields = std::initializer_list<LogField>;

    Log(platform::Handle output, LogLevel level, LogFormat format);
    /// Writes what is left, but does not wait long for a stalled reader.
    ~Log();

    void debug(const char* message, Fields fields = {}) { write(LogLevel::debug, message, fields); }
    void info(const char* message, Fields fields = {}) { write(LogLevel::info, message, fields); }
    void warning(const char* message, Fields fields = {}) { write(LogLevel::warning, message, fields); }
    void error(const char* message, Fields fields = {}) { write(LogLevel::error, message, fields); }
    void write(LogLevel level, const char* message, Fields fields);

    void set_level(LogLevel level) { level_ = level; }
    std::uint64_t lines_lost() const;

private:
    struct Spdlog;
    std::atomic<LogLevel> level_;
    LogFormat format_;
    std::unique_ptr<Spdlog> spdlog_;
};

}  // namespace scrump::server
