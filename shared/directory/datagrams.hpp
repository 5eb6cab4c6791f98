#pragma once

#include <optional>

#include "shared/net/datagram.hpp"
#include "shared/net/keys.hpp"

/// What the directory's protocol has besides its sealed messages and the game's handshake.
namespace scrump::directory {

/// Of the directory's messages. It has nothing to do with the game's.
inline constexpr std::uint16_t directory_version = 1;

/// The payloads of the first two Noise messages. Each opens as the game's does, with protocol 0, so that a program
/// which has been given the wrong kind of address can say so.
net::Bytes write_asker_version(std::uint16_t version = directory_version);
net::Bytes write_directory_version(std::uint16_t version = directory_version);
/// Unset if it is the game's, or malformed.
std::optional<std::uint16_t> read_asker_version(net::ByteView payload);
std::optional<std::uint16_t> read_directory_version(net::ByteView payload);

/// From a directory that does not know the sender of a datagram, as after a restart. Only someone who saw that datagram
/// knows the token: its ticket if it was to be relayed, and otherwise its last eight bytes.
struct Reset {
    std::uint64_t token = 0;
};
/// `sealed` is at least eight bytes long.
std::uint64_t reset_token_of(net::ByteView sealed);

/// Asks whether a path leads to the host, and opens the guest's router to the answer.
struct Probe {
    std::uint64_t host = 0;  ///< So that another server at the same private address keeps quiet.
    std::uint64_t nonce = 0;
};
std::uint64_t probe_name_of(const net::PublicKey& host);

/// A host also sends one unasked, with the guest's ticket as the nonce, to open its own router. That is a *punch*.
struct ProbeReply {
    std::uint64_t nonce = 0;
};

net::Bytes encode(const Reset& reset);
net::Bytes encode(const Probe& probe);
net::Bytes encode(const ProbeReply& reply);
std::optional<Reset> decode_reset(net::ByteView datagram);
std::optional<Probe> decode_probe(net::ByteView datagram);
std::optional<ProbeReply> decode_probe_reply(net::ByteView datagram);

}  // namespace scrump::directory
