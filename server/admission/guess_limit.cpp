#include "server/admission/guess_limit.hpp"

namespace scrump::server {
namespace {

constexpr Rate each_household{std::chrono::milliseconds{333}, 8};
constexpr Rate each_site{std::chrono::milliseconds{200}, 16};
constexpr Rate each_sweep{std::chrono::seconds{1}, 1};
constexpr int site_bits = 48;
constexpr std::size_t max_proven_keys = 4096;

/// An IPv4 address is a site of its own.
net::IpRange site_of(const net::Ip& address) {
    return address.is_v4() ? net::IpRange::household_of(address) : net::IpRange::around(address, site_bits);
}

bool has_guess(const std::map<net::IpRange, TokenBucket>& buckets, const net::IpRange& network, net::Time now,
               Rate rate) {
    const auto found = buckets.find(network);
    return found == buckets.end() || found->second.has_token(now, rate);
}

}  // namespace

bool GuessLimit::allows(net::Time now, const net::Ip& address, const net::PublicKey& key,
                        const std::string& password) const {
    if (const auto proven = proven_keys_.find(key); proven != proven_keys_.end() && proven->second == password)
        return true;
    return has_guess(households_, net::IpRange::household_of(address), now, each_household) &&
           has_guess(sites_, site_of(address), now, each_site);
}

void GuessLimit::note_wrong(net::Time now, const net::Ip& address, const net::PublicKey& key) {
    proven_keys_.erase(key);
    if (sweeps_.take(now, each_sweep)) {
        const auto is_full = [&](const auto& entry) { return entry.second.is_full(now); };
        std::erase_if(households_, is_full);
        std::erase_if(sites_, is_full);
    }
    households_[net::IpRange::household_of(address)].take(now, each_household);
    sites_[site_of(address)].take(now, each_site);
}

void GuessLimit::note_right(const net::PublicKey& key, const std::string& password) {
    if (!proven_keys_.insert_or_assign(key, password).second || proven_keys_.size() <= max_proven_keys) return;
    // Keys are random, so the next in order is as good as any to forget.
    const auto next = proven_keys_.upper_bound(key);
    proven_keys_.erase(next == proven_keys_.end() ? proven_keys_.begin() : next);
}

}  // namespace scrump::server
