#include "shared/net/handshake_datagrams.hpp"

#include "shared/net/byte_stream.hpp"

namespace scrump::net {
namespace {

using Magic = std::array<char, 6>;
constexpr Magic magic{'s', 'c', 'r', 'u', 'm', 'p'};
constexpr std::size_t hello_bytes = 48;

constexpr std::size_t padded_size(DatagramType type) { return type == DatagramType::respond ? 0 : 256; }

}  // namespace

Bytes encode(const Hello& hello) {
    Bytes out;
    put(out, DatagramType::hello);
    put(out, magic);
    put(out, hello.nonce);
    out.resize(hello_bytes);
    return out;
}

std::optional<Hello> decode_hello(ByteView datagram) {
    ByteReader reader(datagram);
    if (datagram.size() < hello_bytes || reader.take<DatagramType>() != DatagramType::hello ||
        reader.take<Magic>() != magic) {
        return std::nullopt;
    }
    return Hello{reader.take<std::uint64_t>()};
}

Bytes encode(const CookieOffer& offer) {
    Bytes out;
    put(out, DatagramType::cookie);
    put(out, offer.nonce);
    put(out, offer.cookie);
    return out;
}

std::optional<CookieOffer> decode_cookie_offer(ByteView datagram) {
    ByteReader reader(datagram);
    if (reader.take<DatagramType>() != DatagramType::cookie) return std::nullopt;
    const CookieOffer offer{reader.take<std::uint64_t>(), reader.take<Cookie>()};
    return reader.ok() ? std::optional{offer} : std::nullopt;
}

template <DatagramType type>
Bytes encode(const NoiseDatagram<type>& datagram) {
    Bytes out;
    put(out, type);
    put(out, datagram.cookie);
    put(out, static_cast<std::uint16_t>(datagram.message.size()));
    put_bytes(out, datagram.message);
    out.resize(std::max(out.size(), padded_size(type)));
    return out;
}

template <DatagramType type>
std::optional<NoiseDatagram<type>> decode_noise_datagram(ByteView datagram) {
    ByteReader reader(datagram);
    if (datagram.size() < padded_size(type) || reader.take<DatagramType>() != type) return std::nullopt;
    const NoiseDatagram<type> decoded{reader.take<Cookie>(), reader.take_bytes(reader.take<std::uint16_t>())};
    return reader.ok() ? std::optional{decoded} : std::nullopt;
}

template Bytes encode(const Initiate&);
template Bytes encode(const Respond&);
template Bytes encode(const Finish&);
template std::optional<Initiate> decode_noise_datagram<DatagramType::initiate>(ByteView);
template std::optional<Respond> decode_noise_datagram<DatagramType::respond>(ByteView);
template std::optional<Finish> decode_noise_datagram<DatagramType::finish>(ByteView);

}  // namespace scrump::net
