#pragma once

#include <cmath>

#include "shared/net/time.hpp"
#include "shared/protocol/tick.hpp"

namespace scrump::client {

/// Puts local times and the server's tick numbers on one scale: ticks since the client was admitted.
struct Timeline {
    net::Time start;
    protocol::Tick origin;

    double at(net::Time time) const { return protocol::to_ticks(time - start); }
    double at(protocol::Tick tick) const { return tick - origin; }
    net::Time time_at(double ticks) const { return start + protocol::from_ticks(ticks); }
    protocol::Tick tick_at(double ticks) const {
        return {origin.number + static_cast<std::uint32_t>(static_cast<std::int64_t>(std::floor(ticks)))};
    }
};

}  // namespace scrump::client
