#include "shared/protocol/version.hpp"

#include "shared/net/byte_stream.hpp"
#include "shared/text/user_text.hpp"

namespace scrump::protocol {
namespace {

/// The number is there twice, where the first releases gave a range.
void put_version(net::Bytes& out, const Version& version) {
    net::put(out, version.protocol);
    net::put(out, version.protocol);
    net::put(out, static_cast<std::uint8_t>(version.release.size()));
    net::put_bytes(out, net::bytes_of(version.release));
}

std::optional<Version> take_version(net::ByteReader& in) {
    in.take<std::uint16_t>();
    const auto protocol = in.take<std::uint16_t>();
    if (!in.ok()) return std::nullopt;
    const net::ByteView release = in.take_bytes(in.take<std::uint8_t>());
    return Version{protocol, clean_line(std::string(release.begin(), release.end()), max_release_bytes)};
}

}  // namespace

Version own_version() {
    static_assert(sizeof SCRUMP_VERSION <= max_release_bytes);
    return {protocol_version, SCRUMP_VERSION};
}

net::Bytes write_client_version(const Version& client) {
    net::Bytes payload;
    put_version(payload, client);
    return payload;
}

std::optional<Version> read_client_version(net::ByteReader& payload) { return take_version(payload); }

net::Bytes write_server_version(const Version& server, bool accepted) {
    net::Bytes payload;
    net::put(payload, accepted ? server.protocol : std::uint16_t{0});
    put_version(payload, server);
    return payload;
}

std::optional<Version> read_server_version(net::ByteReader& payload) {
    payload.take<std::uint16_t>();
    return take_version(payload);
}

std::string explain_mismatch(const Version& server) {
    if (server.protocol == 0) return "that address is a directory's, not a game server's";
    const std::string which =
        server.protocol > protocol_version ? "the server needs a newer client" : "the server is too old";
    const std::string theirs =
        server.release.empty() ? "speaks protocol " + std::to_string(server.protocol) : "is release " + server.release;
    return which + " (it " + theirs + ", and this is release " + own_version().release + ")";
}

}  // namespace scrump::protocol
