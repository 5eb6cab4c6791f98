#pragma once

#include "server/rooms/prepared_map.hpp"
#include "server/rooms/server_config.hpp"
#include "shared/net/time.hpp"
#include "shared/protocol/tick.hpp"

namespace scrump::server {

/// What the acceptor and every worker share. It never changes, so they need no lock.
struct Setup {
    Setup(ServerConfig server_config, net::Time start) : config(std::move(server_config)), epoch(start) {
        for (Arena& arena : config.rotation) rotation.push_back(prepare_map(std::move(arena), config.tuning));
        config.rotation.clear();
    }

    /// Tick numbers follow the wall clock, even while the server sleeps or stalls, so that a client's
    /// clock stays right through both.
    std::int64_t ticks_elapsed(net::Time now) const { return (now - epoch) / protocol::tick_length; }
    net::Time time_of(std::int64_t elapsed) const { return epoch + protocol::tick_length * elapsed; }
    protocol::Tick tick_of(std::int64_t elapsed) const {
        return {static_cast<std::uint32_t>(config.first_counter + static_cast<std::uint64_t>(elapsed))};
    }

    ServerConfig config;
    std::vector<std::shared_ptr<const PreparedMap>> rotation;
    net::Time epoch;
};

}  // namespace scrump::server
