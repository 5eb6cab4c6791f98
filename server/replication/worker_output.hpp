#pragma once

#include <vector>

#include "server/reports/counters.hpp"
#include "server/reports/server_event.hpp"
#include "shared/net/bit_stream.hpp"
#include "shared/net/flatbuffer.hpp"
#include "shared/net/secure_link.hpp"
#include "shared/protocol/tick.hpp"

namespace scrump::server {

/// Where a worker's rooms and connections put what they make. They share one set of buffers, which
/// therefore stays in the cache and never needs allocating.
struct WorkerOutput {
    explicit WorkerOutput(net::DatagramSink& datagram_sink) : sink(datagram_sink) {}

    flatbuffers::FlatBufferBuilder& fresh_builder() {
        builder.Clear();
        return builder;
    }

    net::DatagramSink& sink;
    Counters counters;
    std::vector<ServerEvent> events;

    flatbuffers::FlatBufferBuilder builder{4096};
    net::BitWriter world_bits;
    net::DatagramBuffer opened;
    net::DatagramBuffer sealed;
};

/// The tick that is being run, or else is next.
struct TickTime {
    net::Time time;
    protocol::Tick tick;
};

}  // namespace scrump::server
