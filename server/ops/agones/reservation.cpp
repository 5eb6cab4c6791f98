#include "server/ops/agones/reservation.hpp"

#include <algorithm>

namespace scrump::server {

void Reservation::observe(const std::string& last_allocated, net::Time now) {
    just_allocated_ = last_allocated != last_allocated_;
    if (!just_allocated_) return;
    last_allocated_ = last_allocated;
    party_due_ = now + time_to_arrive;
    arrived_ = false;
}

int Reservation::correct_count(int count, int players, net::Time now) {
    // A count that was read just before the allocation does not yet include its party.
    if (!just_allocated_ && players >= count) arrived_ = true;
    const bool reserved = party_due_ && now < *party_due_ && !arrived_;
    return reserved ? std::max(count, players) : players;
}

}  // namespace scrump::server
