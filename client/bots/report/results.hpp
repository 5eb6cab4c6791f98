#pragma once

#include <map>
#include <string>

#include "client/bots/report/plan.hpp"
#include "client/bots/report/time_series.hpp"

namespace scrump::bots {

/// Why connections ended, by the reason's short name.
class Reasons {
public:
    struct Entry {
        int count = 0;
        std::string message;  ///< The first one's. It may quote the server.
    };

    void add(std::string_view name, const std::string& message) {
        ++by_name_.try_emplace(std::string{name}, Entry{0, message}).first->second.count;
        ++total_;
    }
    int total() const { return total_; }
    const std::map<std::string, Entry>& by_name() const { return by_name_; }

private:
    std::map<std::string, Entry> by_name_;
    int total_ = 0;
};

/// Who came and went.
struct Attendance {
    int joined = 0;  ///< Of the first arrivals. Those that churn brings are counted apart.
    int churn_left = 0;
    int churn_joined = 0;
    Reasons refusals;  ///< Every failure to join, answered or not.
    Reasons drops;
    Histogram join_ms;  ///< From a bot's first datagram to its first snapshot.
    std::string server_name;
};

/// The bots that were playing at the end, by how they were connected.
struct Paths {
    int direct = 0;
    int relayed = 0;
};

/// What one run measured.
struct Results {
    Plan plan;
    Attendance attendance;
    Paths paths;
    double join_seconds = 0;        ///< Until the last of the first arrivals had joined or been refused.
    double measured_from_unix = 0;  ///< When the measured seconds began; zero if they never did.
    Tally measured;
    double slowest_snapshot_rate = 0;
    double fastest_snapshot_rate = 0;
    TimeSeries timeline;
    bool interrupted = false;
    std::string error;  ///< What stopped the tool itself, if anything.
};

}  // namespace scrump::bots
