#pragma once

#include <algorithm>

#include "shared/net/time.hpp"

namespace scrump::directory {

struct ByteRate {
    double per_second = 0;
    double burst = 0;
};

/// A token bucket that counts bytes. It starts full.
class ByteBudget {
public:
    bool has(net::Time now, ByteRate rate, double bytes) const { return spent_at(now, rate) + bytes <= rate.burst; }

    void spend(net::Time now, ByteRate rate, double bytes) {
        spent_ = spent_at(now, rate) + bytes;
        counted_at_ = now;
    }

private:
    double spent_at(net::Time now, ByteRate rate) const {
        const double seconds = std::chrono::duration<double>(now - counted_at_).count();
        return std::max(spent_ - seconds * rate.per_second, 0.0);
    }

    double spent_ = 0;
    net::Time counted_at_;
};

}  // namespace scrump::directory
