#include "server/directory/core/guest_tag.hpp"

#include <sodium.h>

#include "server/directory/core/networks.hpp"
#include "shared/net/byte_stream.hpp"

namespace scrump::directory {

net::Endpoint tag_for(const net::Secret& directory_secret, const net::PublicKey& host, const net::Endpoint& guest) {
    const auto hash = [&](std::string_view purpose, const net::Ip& ip, std::uint16_t port) {
        net::Bytes subject(purpose.begin(), purpose.end());
        net::put(subject, host);
        net::put(subject, ip);
        net::put(subject, port);
        net::Ip hashed;
        crypto_generichash(hashed.bytes.data(), hashed.bytes.size(), subject.data(), subject.size(),
                           directory_secret.data(), directory_secret.size());
        return hashed;
    };
    constexpr std::size_t site_bytes = 6;
    net::Endpoint tag{hash("tag of a household", household_of(guest.ip), 0)};
    std::copy_n(hash("tag of a site", site_of(guest.ip), 0).bytes.begin(), site_bytes, tag.ip.bytes.begin());
    tag.ip.bytes[0] = 1;
    const net::Ip socket = hash("tag of a socket", guest.ip, guest.port);
    tag.port = net::ByteReader(socket.bytes).take<std::uint16_t>();
    return tag;
}

}  // namespace scrump::directory
