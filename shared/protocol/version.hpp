#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "shared/net/byte_stream.hpp"
#include "shared/net/datagram.hpp"

/// The wire has one version at a time, since a client predicts with its own copy of the rules. These two payloads
/// open every handshake, and their layout never changes, so that any two releases can say which must be updated.
namespace scrump::protocol {

/// Covers the messages and the predicted step.
inline constexpr std::uint16_t protocol_version = 2;
inline constexpr std::size_t max_release_bytes = 16;

struct Version {
    std::uint16_t protocol = 0;
    std::string release;  ///< As in "2.0.0". Empty if the other side did not say.
};

Version own_version();

/// The start of the first Noise message's payload.
net::Bytes write_client_version(const Version& client);
std::optional<Version> read_client_version(net::ByteReader& payload);

/// The start of the second one's. `accepted` is whether the client speaks the same protocol.
net::Bytes write_server_version(const Version& server, bool accepted);
std::optional<Version> read_server_version(net::ByteReader& payload);

/// Which side must be updated, as in "the server is too old (it is release 2.0.0, and this is 3.0.0)".
std::string explain_mismatch(const Version& server);

}  // namespace scrump::protocol
