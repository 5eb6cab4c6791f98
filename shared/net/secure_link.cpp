#include "shared/net/secure_link.hpp"

#include <stdexcept>

#include "shared/net/byte_stream.hpp"

namespace scrump::net {

std::optional<ConnectionId> connection_id_of(ByteView datagram) {
    if (datagram.size() < client_header_bytes + tag_bytes) return std::nullopt;
    return ByteReader(datagram.subspan(1)).take<ConnectionId>();
}

ByteView SecureLink::seal(DatagramType type, ByteView plain, DatagramBuffer& buffer) {
    if (plain.size() > max_plain_bytes) throw std::length_error("a message does not fit in a datagram");
    const std::size_t header_bytes = side_ == Side::client ? client_header_bytes : server_header_bytes;
    const auto low_bits = static_cast<std::uint16_t>(next_counter_);
    auto& out = buffer.bytes;
    out[0] = static_cast<std::uint8_t>(type);
    if (side_ == Side::client) std::memcpy(&out[1], &connection_id_, sizeof connection_id_);
    std::memcpy(&out[header_bytes - sizeof low_bits], &low_bits, sizeof low_bits);
    encrypt(keys_.send, next_counter_++, ByteView{out}.first(header_bytes), plain, &out[header_bytes]);
    return ByteView{out}.first(header_bytes + plain.size() + tag_bytes);
}

SecureLink::Opened SecureLink::open(ByteView datagram, DatagramBuffer& buffer) {
    const std::size_t header_bytes = side_ == Side::client ? server_header_bytes : client_header_bytes;
    if (datagram.size() < header_bytes + tag_bytes || datagram.size() > max_datagram_bytes) {
        return {Outcome::malformed};
    }
    const ByteView header = datagram.first(header_bytes);
    const ByteView sealed = datagram.subspan(header_bytes);
    const std::uint64_t counter = window_.expand(ByteReader(header.last(2)).take<std::uint16_t>());
    if (!window_.is_fresh(counter)) return {Outcome::replayed};
    if (!decrypt(keys_.receive, counter, header, sealed, buffer.bytes.data())) return {Outcome::forged};

    const Outcome outcome = window_.is_newest(counter) ? Outcome::newest : Outcome::reordered;
    window_.accept(counter);
    return {outcome, DatagramType{header[0]}, ByteView{buffer.bytes}.first(sealed.size() - tag_bytes)};
}

}  // namespace scrump::net
