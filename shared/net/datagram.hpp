#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "shared/net/endpoint.hpp"

namespace scrump::net {

using Bytes = std::vector<std::uint8_t>;
using ByteView = std::span<const std::uint8_t>;

inline ByteView bytes_of(std::string_view text) {
    return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

/// Fits every real path's MTU, so nothing is ever fragmented.
inline constexpr std::size_t max_datagram_bytes = 1200;
/// What a relay needs in front of a datagram. A connection leaves room for it.
inline constexpr std::size_t relay_header_bytes = 10;
/// What IPv4 and UDP add to each datagram, and a narrow link must carry too.
inline constexpr std::size_t ip_and_udp_header_bytes = 28;

/// The first byte of every datagram.
enum class DatagramType : std::uint8_t {
    hello = 1,
    cookie = 2,
    initiate = 3,
    respond = 4,
    finish = 5,
    join_response = 6,
    status_query = 7,
    status_reply = 8,
    directory_message = 9,
    reset = 10,
    relayed_handshake = 11,
    probe = 12,
    probe_reply = 13,
    /// This and every later type belong to a connection. What they mean is up to the protocol on top.
    first_of_connection = 16,
    relayed_connection = 255,
};

constexpr bool belongs_to_connection(ByteView datagram) {
    return !datagram.empty() && datagram[0] >= static_cast<std::uint8_t>(DatagramType::first_of_connection);
}

/// Where a core's datagrams go: a socket, or a simulated network.
class DatagramSink {
public:
    virtual ~DatagramSink() = default;
    virtual void send(const Route& route, ByteView datagram) = 0;
};

}  // namespace scrump::net
