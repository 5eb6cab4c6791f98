#include "shared/directory/datagrams.hpp"

#include "shared/net/byte_stream.hpp"

namespace scrump::directory {
namespace {

/// Protocol 0 twice and an empty release; an answer has one more zero in front, for "not accepted".
constexpr std::size_t asker_zeros = 5;
constexpr std::size_t directory_zeros = 7;

net::Bytes write_version(std::size_t zeros, std::uint16_t version) {
    net::Bytes payload(zeros);
    net::put(payload, version);
    return payload;
}

std::optional<std::uint16_t> read_version(std::size_t zeros, net::ByteView payload) {
    net::ByteReader reader(payload);
    const bool is_a_games = std::ranges::any_of(reader.take_bytes(zeros), [](std::uint8_t byte) { return byte != 0; });
    const auto version = reader.take<std::uint16_t>();
    return reader.ok() && !is_a_games ? std::optional{version} : std::nullopt;
}

template <typename Fields>
net::Bytes write_fields(net::DatagramType type, const Fields& fields) {
    net::Bytes out;
    net::put(out, type);
    net::put(out, fields);
    return out;
}

template <typename Fields>
std::optional<Fields> read_fields(net::DatagramType type, net::ByteView datagram) {
    net::ByteReader reader(datagram);
    if (datagram.size() != 1 + sizeof(Fields) || reader.take<net::DatagramType>() != type) return std::nullopt;
    return reader.take<Fields>();
}

}  // namespace

net::Bytes write_asker_version(std::uint16_t version) { return write_version(asker_zeros, version); }
net::Bytes write_directory_version(std::uint16_t version) { return write_version(directory_zeros, version); }
std::optional<std::uint16_t> read_asker_version(net::ByteView payload) { return read_version(asker_zeros, payload); }

std::optional<std::uint16_t> read_directory_version(net::ByteView payload) {
    return read_version(directory_zeros, payload);
}

std::uint64_t reset_token_of(net::ByteView sealed) {
    return net::ByteReader(sealed.last(sizeof(std::uint64_t))).take<std::uint64_t>();
}

std::uint64_t probe_name_of(const net::PublicKey& host) { return net::ByteReader(host.bytes).take<std::uint64_t>(); }

net::Bytes encode(const Reset& reset) { return write_fields(net::DatagramType::reset, reset); }
net::Bytes encode(const Probe& probe) { return write_fields(net::DatagramType::probe, probe); }
net::Bytes encode(const ProbeReply& reply) { return write_fields(net::DatagramType::probe_reply, reply); }

std::optional<Reset> decode_reset(net::ByteView datagram) {
    return read_fields<Reset>(net::DatagramType::reset, datagram);
}

std::optional<Probe> decode_probe(net::ByteView datagram) {
    return read_fields<Probe>(net::DatagramType::probe, datagram);
}

std::optional<ProbeReply> decode_probe_reply(net::ByteView datagram) {
    return read_fields<ProbeReply>(net::DatagramType::probe_reply, datagram);
}

}  // namespace scrump::directory
