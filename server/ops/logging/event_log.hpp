#pragma once

#include "server/ops/logging/log_allowance.hpp"
#include "server/reports/server_event.hpp"

namespace scrump::server {

/// Logs what happens in the game, within an allowance for each kind of event.
class EventLog {
public:
    static constexpr std::chrono::seconds period = LogAllowance::period;

    explicit EventLog(Log& log);

    void record(const ServerEvent& event);
    /// It may run beside `record`.
    void end_period() { allowance_.end_period(); }

private:
    Log& log_;
    LogAllowance allowance_;
};

}  // namespace scrump::server
