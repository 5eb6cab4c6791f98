#pragma once

#include <array>
#include <optional>

#include "shared/net/datagram.hpp"

/// The datagrams before a connection, in the order that they are sent; the JoinResponse that ends the exchange
/// is sealed like a connection's. Each request is padded to be longer than its answer, so that the server
/// is useless for amplifying an attack.
namespace scrump::net {

using Cookie = std::array<std::uint8_t, 16>;

struct Hello {
    std::uint64_t nonce = 0;
};

struct CookieOffer {
    std::uint64_t nonce = 0;  ///< The hello's, so that only someone on the path can answer it.
    Cookie cookie{};
};

/// Carries a Noise message, which points into the datagram.
template <DatagramType type>
struct NoiseDatagram {
    Cookie cookie{};
    ByteView message;
};
using Initiate = NoiseDatagram<DatagramType::initiate>;
using Respond = NoiseDatagram<DatagramType::respond>;
using Finish = NoiseDatagram<DatagramType::finish>;

Bytes encode(const Hello& hello);
Bytes encode(const CookieOffer& offer);
template <DatagramType type>
Bytes encode(const NoiseDatagram<type>& datagram);

std::optional<Hello> decode_hello(ByteView datagram);
std::optional<CookieOffer> decode_cookie_offer(ByteView datagram);
template <DatagramType type>
std::optional<NoiseDatagram<type>> decode_noise_datagram(ByteView datagram);

}  // namespace scrump::net
