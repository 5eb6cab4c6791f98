#pragma once

#include <array>
#include <atomic>
#include <chrono>

#include "server/ops/logging/log.hpp"
#include "server/reports/server_event.hpp"

namespace scrump::server {

/// Logs what happens in the game. Strangers can cause most events at will, so each kind has its own allowance
/// of lines in each period: a flood of one kind neither fills the disk nor hides the others.
class EventLog {
public:
    static constexpr std::chrono::seconds period{5};

    explicit EventLog(Log& log) : log_(log) {}
    ~EventLog() { end_period(); }

    void record(const ServerEvent& event);
    /// Logs how many events were left out, and renews the allowances. It may run beside `record`.
    void end_period();

private:
    Log& log_;
    std::array<std::atomic<int>, std::variant_size_v<ServerEvent>> seen_{};
};

}  // namespace scrump::server
