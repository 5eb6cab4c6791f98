#pragma once

#include <optional>

#include "shared/net/datagram.hpp"

/// Datagrams that go by way of a relay, which passes them on unchanged:
///
///     type (1)   the inner datagram's second byte (1)   ticket (8)   the inner datagram
///
/// The first two bytes steer it to the same socket of a server as the inner datagram would reach. The ticket names the
/// two ends. Each end knows the other as the relay's Endpoint with that ticket, so to a connection a relay is just one
/// more address that it can move to.
namespace scrump::net {

using Ticket = std::uint64_t;

/// Unset unless `datagram` has a relay's header and something behind it.
std::optional<Ticket> ticket_of(ByteView datagram);

/// Takes the relay's header off `datagram`, if it has one, and puts the ticket in `from`.
void unwrap_relayed(Endpoint& from, ByteView& datagram);

/// Sends `datagram`, behind a relay's header if the peer has a ticket.
void send_to(DatagramSink& out, const Route& route, ByteView datagram);

}  // namespace scrump::net
