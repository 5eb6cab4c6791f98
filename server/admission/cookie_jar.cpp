#include "server/admission/cookie_jar.hpp"

#include <sodium.h>

#include "shared/net/byte_stream.hpp"

namespace scrump::server {
namespace {

constexpr std::chrono::seconds period{10};

}  // namespace

net::Cookie CookieJar::issue(net::Time now, const net::Endpoint& peer) const {
    net::Bytes subject;
    net::put(subject, now.time_since_epoch() / period);
    net::put(subject, peer.ip);
    net::put(subject, peer.port);
    net::put(subject, peer.ticket);
    net::Cookie cookie;
    crypto_generichash(cookie.data(), cookie.size(), subject.data(), subject.size(), secret_.data(), secret_.size());
    return cookie;
}

bool CookieJar::accepts(net::Time now, const net::Endpoint& peer, const net::Cookie& cookie) const {
    return crypto_verify_16(issue(now, peer).data(), cookie.data()) == 0 ||
           crypto_verify_16(issue(now - period, peer).data(), cookie.data()) == 0;
}

}  // namespace scrump::server
