#pragma once

#include <map>
#include <optional>

#include "shared/math/random.hpp"
#include "shared/net/datagram.hpp"
#include "shared/net/time.hpp"

namespace scrump::net {

/// What one direction of a link does to datagrams. Chances run from 0 to 1.
struct LinkConditions {
    Duration delay{};
    Duration jitter{};  ///< Uniform, plus or minus. More than half the gap between datagrams reorders them.
    double loss = 0;
    double mean_burst = 1;  ///< Datagrams lost in a row; 1 makes losses independent.
    double duplication = 0;
    double corruption = 0;
    bool blackout = false;
    double kbit_per_second = 0;                ///< IP and UDP headers count against it. 0 is no limit.
    Duration queue = std::chrono::seconds{2};  ///< A datagram that would wait longer for its turn is dropped.

    /// What --bandwidth takes. Below the least, not even a handshake gets through.
    static constexpr int min_kbit_per_second = 8;
    static constexpr int max_kbit_per_second = 10'000'000;

    /// From --latency (a round trip), --jitter, --loss and --bandwidth.
    static LinkConditions from_flags(double latency_ms, double jitter_ms, double loss_percent,
                                     double bandwidth_kbit = 0);
    bool operator==(const LinkConditions&) const = default;
};

/// One direction of a bad link. It serves both the simulator and the clients' flags.
class LinkModel {
public:
    struct Delivery {
        Route route;
        Bytes bytes;
    };

    LinkModel(const LinkConditions& conditions, std::uint64_t seed) : conditions_(conditions), random_{seed} {}

    void set_conditions(const LinkConditions& conditions) { conditions_ = conditions; }
    const LinkConditions& conditions() const { return conditions_; }

    void push(Time now, const Route& route, ByteView datagram);
    /// The next datagram that has arrived by `now`.
    std::optional<Delivery> pop(Time now);
    /// Time::max() when nothing is on its way.
    Time next_arrival() const { return in_flight_.empty() ? Time::max() : in_flight_.begin()->first; }

private:
    double unit();
    bool loses_next();
    /// When the last bit leaves the queue. Unset if that is full.
    std::optional<Time> enqueue(Time now, std::size_t bytes);

    LinkConditions conditions_;
    Random random_;
    bool in_burst_ = false;
    Time queue_empty_at_ = Time::min();
    std::multimap<Time, Delivery> in_flight_;
};

}  // namespace scrump::net
