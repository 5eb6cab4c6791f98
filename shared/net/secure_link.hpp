#pragma once

#include <optional>

#include "shared/net/cipher.hpp"
#include "shared/net/noise.hpp"
#include "shared/net/replay_window.hpp"
#include "shared/net/time.hpp"

namespace scrump::net {

/// Long enough to ride out a blackout of a few seconds.
inline constexpr std::chrono::seconds connection_timeout{10};
/// A goodbye is not acknowledged, so it is sent this many times.
inline constexpr int goodbye_copies = 3;

/// Names a connection. Its low byte, which is first on the wire, names the server socket that serves it.
using ConnectionId = std::uint32_t;

inline constexpr std::size_t server_header_bytes = 3;  ///< Type and counter.
inline constexpr std::size_t client_header_bytes = 7;  ///< Type, connection id and counter.
inline constexpr std::size_t max_plain_bytes =
    max_datagram_bytes - relay_header_bytes - client_header_bytes - tag_bytes;

/// Aligned, because FlatBuffers reads in place.
struct alignas(8) DatagramBuffer {
    std::array<std::uint8_t, max_datagram_bytes> bytes;
};

/// Unset if `datagram` is too short to be from a client in a connection.
std::optional<ConnectionId> connection_id_of(ByteView datagram);

/// One end of a connection's encryption: a key and a counter each way, and the replay window.
class SecureLink {
public:
    enum class Side : std::uint8_t { client, server };
    enum class Outcome : std::uint8_t { newest, reordered, malformed, replayed, forged };

    struct Opened {
        Outcome outcome;
        DatagramType type{};
        ByteView plain;

        bool ok() const { return outcome == Outcome::newest || outcome == Outcome::reordered; }
    };

    SecureLink(Side side, const SessionKeys& keys, std::uint64_t first_counter)
        : side_(side), keys_(keys), next_counter_(first_counter), window_(first_counter) {}

    /// A client puts this in each header.
    void set_connection_id(ConnectionId id) { connection_id_ = id; }

    /// The datagram, which lies in `buffer`. Throws std::length_error past `max_plain_bytes`.
    ByteView seal(DatagramType type, ByteView plain, DatagramBuffer& buffer);
    /// The plain text lies in `buffer`.
    Opened open(ByteView datagram, DatagramBuffer& buffer);

private:
    Side side_;
    ConnectionId connection_id_ = 0;
    SessionKeys keys_;
    std::uint64_t next_counter_;
    ReplayWindow window_;
};

}  // namespace scrump::net
