#pragma once

#include <map>
#include <string>

#include "shared/net/ip_range.hpp"
#include "shared/net/keys.hpp"
#include "shared/net/token_bucket.hpp"

namespace scrump::server {

/// Slows the guessing of a password. Only wrong guesses are charged, so a crowd that knows it is never held up.
/// While an address is out of guesses, no proof from it is looked at, since even a quick yes would be an answer.
class GuessLimit {
public:
    bool allows(net::Time now, const net::Ip& address, const net::PublicKey& key, const std::string& password) const;
    void note_wrong(net::Time now, const net::Ip& address, const net::PublicKey& key);
    /// That key's next try at the same password is allowed from anywhere, so a guesser next door cannot keep a player
    /// from rejoining. Knowing one room's password buys no guesses at another's.
    void note_right(const net::PublicKey& key, const std::string& password);

    std::size_t networks_kept() const { return households_.size() + sites_.size(); }

private:
    /// By an IPv4 address or an IPv6 /64, and by an IPv6 /48. A full bucket is forgotten, so the rate of handshakes
    /// bounds their number.
    std::map<net::IpRange, TokenBucket> households_;
    std::map<net::IpRange, TokenBucket> sites_;
    TokenBucket sweeps_;
    std::map<net::PublicKey, std::string> proven_keys_;
};

}  // namespace scrump::server
