#pragma once

#include <boost/container/static_vector.hpp>
#include <optional>

#include "shared/game/input.hpp"
#include "shared/net/bit_stream.hpp"
#include "shared/protocol/tick.hpp"

// The datagram that carries a client's inputs. It repeats all that the server may lack, so that a loss needs no
// resend, and it is packed to the bit, because it is nearly all that a client uploads. docs/protocol.md gives the
// order.
namespace scrump::protocol {

/// Older inputs are too late for their tick, and are sent only so that their presses still happen.
inline constexpr std::size_t inputs_with_sight = 6;

struct SentInput {
    Buttons held;
    Rewind rewind;
    bool in_control = false;

    bool operator==(const SentInput&) const = default;
};

struct InputPacket {
    Tick newest;
    /// For `newest` and the ticks before it, newest first. Past `inputs_with_sight`, only `held` is sent.
    boost::container::static_vector<SentInput, max_inputs_per_packet> inputs;
    std::optional<Tick> acked_snapshot;  ///< The newest that the client has decoded.
    std::uint8_t ack_delay_ms = 0;       ///< How long ago that arrived.

    bool operator==(const InputPacket&) const = default;
};

void write_input_packet(net::BitWriter& out, const InputPacket& packet);
/// Only a tick's low bits are sent, so it is taken to be the nearest to `now`. Empty if the bytes are malformed.
std::optional<InputPacket> read_input_packet(net::ByteView bytes, Tick now);

}  // namespace scrump::protocol
