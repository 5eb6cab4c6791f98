#pragma once

#include <atomic>
#include <chrono>
#include <span>
#include <vector>

#include "server/ops/logging/log.hpp"

namespace scrump::server {

/// Strangers can cause most events at will, so each kind has its own allowance of lines in each period: a flood of one
/// kind neither fills the disk nor hides the others.
class LogAllowance {
public:
    static constexpr std::chrono::seconds period{5};

    struct Kind {
        const char* message;
        int lines;
    };

    /// `kinds` must outlive it.
    LogAllowance(Log& log, std::span<const Kind> kinds) : log_(log), kinds_(kinds), seen_(kinds.size()) {}
    ~LogAllowance() { end_period(); }

    /// Counts an event of the kind with this index, and says whether to log it.
    bool take(std::size_t kind) { return ++seen_[kind] <= kinds_[kind].lines; }

    /// Logs how many events were left out, and renews the allowances. It may run beside `take`.
    void end_period() {
        for (std::size_t kind = 0; kind < kinds_.size(); ++kind) {
            const int left_out = seen_[kind].exchange(0) - kinds_[kind].lines;
            if (left_out > 0) log_.info("events left out", {{"event", kinds_[kind].message}, {"count", left_out}});
        }
    }

private:
    Log& log_;
    std::span<const Kind> kinds_;
    std::vector<std::atomic<int>> seen_;
};

}  // namespace scrump::server
