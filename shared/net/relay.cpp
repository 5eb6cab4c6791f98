#include "shared/net/relay.hpp"

#include "shared/net/byte_stream.hpp"

namespace scrump::net {
namespace {

constexpr std::size_t ticket_offset = relay_header_bytes - sizeof(Ticket);

}  // namespace

std::optional<Ticket> ticket_of(ByteView datagram) {
    if (datagram.size() <= relay_header_bytes) return std::nullopt;
    const DatagramType type{datagram[0]};
    if (type != DatagramType::relayed_connection && type != DatagramType::relayed_handshake) return std::nullopt;
    const auto ticket = ByteReader(datagram.subspan(ticket_offset)).take<Ticket>();
    return ticket != 0 ? std::optional{ticket} : std::nullopt;
}

void unwrap_relayed(Endpoint& from, ByteView& datagram) {
    const auto ticket = ticket_of(datagram);
    if (!ticket) return;
    from.ticket = *ticket;
    datagram = datagram.subspan(relay_header_bytes);
}

void send_to(DatagramSink& out, const Route& route, ByteView datagram) {
    if (route.peer.ticket == 0) return out.send(route, datagram);
    if (datagram.size() < 2 || datagram.size() > max_datagram_bytes - relay_header_bytes) return;

    std::array<std::uint8_t, max_datagram_bytes> wrapped;
    const auto type =
        belongs_to_connection(datagram) ? DatagramType::relayed_connection : DatagramType::relayed_handshake;
    wrapped[0] = static_cast<std::uint8_t>(type);
    wrapped[1] = datagram[1];
    std::memcpy(&wrapped[ticket_offset], &route.peer.ticket, sizeof(Ticket));
    std::ranges::copy(datagram, &wrapped[relay_header_bytes]);

    Route to_relay = route;
    to_relay.peer.ticket = 0;
    out.send(to_relay, ByteView{wrapped}.first(relay_header_bytes + datagram.size()));
}

}  // namespace scrump::net
