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

    /// From --latency (a round trip), --jitter and --loss.
    static LinkConditions from_flags(double latency_ms, double jitter_ms, double loss_percent);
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

    LinkConditions conditions_;
    Random random_;
    bool in_burst_ = false;
    std::multimap<Time, Delivery> in_flight_;
};

}  // namespace scrump::net
