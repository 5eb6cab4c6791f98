#include "server/ops/logging/log.hpp"

#include <spdlog/async.h>
#include <spdlog/details/null_mutex.h>
#include <spdlog/sinks/base_sink.h>

#include <atomic>

#include "shared/platform/standard_streams.hpp"

namespace scrump::server {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr std::size_t queued_lines = 1024;
constexpr auto patience_at_exit = 300ms;

/// spdlog's own console sinks block in `write`, so a full pipe would keep the process from exiting.
class OutputSink final : public spdlog::sinks::base_sink<spdlog::details::null_mutex> {
public:
    OutputSink(platform::Handle output, LogFormat format) : output_(output), format_(format) {}

    void give_up_at(Clock::time_point deadline) { deadline_ = deadline; }
    void set_lines_lost(std::uint64_t count) { lost_ = count; }

private:
    void sink_it_(const spdlog::details::log_msg& message) override {
        if (const std::uint64_t lost = lost_; lost > lost_and_reported_) {
            const std::array fields{LogField{"count", lost - lost_and_reported_}};
            write_line(format_line({message.time, LogLevel::warning, "log lines lost", fields}, format_));
            lost_and_reported_ = lost;
        }
        write_line({message.payload.begin(), message.payload.end()});
    }
    void flush_() override {}

    void write_line(std::string line) {
        line += '\n';
        platform::write_or_give_up(output_, line, [this] { return Clock::now() >= deadline_.load(); });
    }

    platform::Handle output_;
    LogFormat format_;
    std::atomic<Clock::time_point> deadline_ = Clock::time_point::max();
    std::atomic<std::uint64_t> lost_ = 0;
    std::uint64_t lost_and_reported_ = 0;
};

}  // namespace

struct Log::Spdlog {
    std::shared_ptr<OutputSink> sink;
    std::shared_ptr<spdlog::details::thread_pool> queue;
    std::shared_ptr<spdlog::async_logger> logger;
};

Log::Log(platform::Handle output, LogLevel level, LogFormat format)
    : level_(level), format_(format), spdlog_(std::make_unique<Spdlog>()) {
    spdlog_->sink = std::make_shared<OutputSink>(output, format);
    spdlog_->queue = std::make_shared<spdlog::details::thread_pool>(queued_lines, 1);
    spdlog_->logger = std::make_shared<spdlog::async_logger>("server", spdlog_->sink, spdlog_->queue,
                                                             spdlog::async_overflow_policy::overrun_oldest);
}

Log::~Log() { spdlog_->sink->give_up_at(Clock::now() + patience_at_exit); }

void Log::write(LogLevel level, const char* message, Fields fields) {
    if (level < level_) return;
    const auto line = format_line({std::chrono::system_clock::now(), level, message, fields}, format_);
    spdlog_->logger->log(spdlog::level::info, spdlog::string_view_t{line});
    spdlog_->sink->set_lines_lost(lines_lost());
}

std::uint64_t Log::lines_lost() const { return spdlog_->queue->overrun_counter(); }

}  // namespace scrump::server
