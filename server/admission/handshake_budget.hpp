#pragma once

#include <array>
#include <map>
#include <string_view>

#include "shared/math/random.hpp"
#include "shared/net/endpoint.hpp"
#include "shared/net/token_bucket.hpp"

namespace scrump::server {

/// Bounds the time spent on key exchanges, which cost about 0.2 ms each.
///
/// Any number of players may share an address, so an address alone is not limited until the whole
/// server is busy. What is limited always is one socket starting again and again, which no honest
/// client does.
class HandshakeBudget {
public:
    explicit HandshakeBudget(std::uint64_t salt) : salt_(salt) {}

    bool take(net::Time now, const net::Endpoint& peer) {
        const auto known = sockets_.find(peer);
        if (known != sockets_.end() && !known->second.has_token(now, each_socket)) return false;
        // The second half of the server's burst is kept for addresses that have not had a share.
        const bool busy = !server_.has_token(now, {whole_server.interval, whole_server.burst / 2});
        if (busy && !addresses_[bucket_of(peer.ip)].take(now, each_address_when_busy)) return false;
        if (!server_.take(now, whole_server)) return false;

        if (sweeps_.take(now, each_sweep)) {
            std::erase_if(sockets_, [&](const auto& socket) { return socket.second.is_full(now); });
        }
        return sockets_[peer].take(now, each_socket);
    }

    std::size_t sockets_kept() const { return sockets_.size(); }

private:
    static constexpr Rate whole_server{std::chrono::milliseconds{1}, 4096};
    static constexpr Rate each_address_when_busy{std::chrono::milliseconds{20}, 32};
    static constexpr Rate each_socket{std::chrono::milliseconds{500}, 8};
    /// Addresses share a fixed number of buckets, so that memory does not grow with them.
    static constexpr std::size_t buckets = 4096;

    /// A socket's bucket is full again within 4 s and is then forgotten, so the server's own rate bounds their number.
    static constexpr Rate each_sweep{std::chrono::seconds{1}, 1};

    std::size_t bucket_of(const net::Ip& ip) const {
        const std::size_t significant = ip.is_v4() ? ip.bytes.size() : 8;  // One IPv6 customer has a whole /64.
        const std::size_t hash = std::hash<std::string_view>{}({reinterpret_cast<const char*>(&ip), significant});
        return Random{salt_ ^ hash}.next() % buckets;
    }

    std::uint64_t salt_;
    TokenBucket server_;
    TokenBucket sweeps_;
    std::array<TokenBucket, buckets> addresses_;
    std::map<net::Endpoint, TokenBucket> sockets_;  ///< Exact, so that no neighbour pays for a noisy one.
};

}  // namespace scrump::server
