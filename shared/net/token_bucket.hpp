#pragma once

#include <algorithm>

#include "shared/net/time.hpp"

namespace scrump::server {

struct Rate {
    net::Duration interval;  ///< Between uses, in the long run.
    int burst;               ///< Uses at once, after a quiet spell.
};

/// A rate limit kept as one number: the time at which the bucket will be full again.
class TokenBucket {
public:
    bool is_full(net::Time now) const { return full_at_ <= now; }
    bool has_token(net::Time now, Rate rate) const { return full_at_ <= now + rate.interval * (rate.burst - 1); }

    bool take(net::Time now, Rate rate) {
        if (!has_token(now, rate)) return false;
        full_at_ = std::max(full_at_, now) + rate.interval;
        return true;
    }

private:
    net::Time full_at_ = net::Time::min();
};

}  // namespace scrump::server
