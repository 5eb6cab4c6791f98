#include "server/rooms/absence.hpp"

#include <algorithm>

namespace scrump::server {
namespace {

constexpr std::chrono::seconds time_to_load{30};
/// Half of what the slowest link that can play carries.
constexpr std::size_t slowest_download_bytes_per_second = 4000;
constexpr int longest_idle_warning_seconds = 10;

}  // namespace

void LoadingLimit::note_offer(net::Time now, std::size_t map_bytes) {
    since_ = since_.value_or(now);
    largest_map_bytes_ = std::max(largest_map_bytes_, map_bytes);
}

bool LoadingLimit::has_passed(net::Time now) const {
    if (!since_) return false;
    const std::chrono::seconds earned(std::min(bytes_sent_, largest_map_bytes_) / slowest_download_bytes_per_second);
    return now - *since_ > time_to_load + earned;
}

IdleLimit::Idleness IdleLimit::count(const Input& input, int limit_seconds) {
    const bool is_active = (input.held | input.pressed) != Buttons{};
    ticks_ = is_active || limit_seconds == 0 ? 0 : ticks_ + 1;
    if (ticks_ == 0) return Idleness::fine;
    const int ticks_left = limit_seconds * ticks_per_second - ticks_;
    if (ticks_left <= 0) return Idleness::passed;
    return ticks_left == warning_seconds(limit_seconds) * ticks_per_second ? Idleness::warn : Idleness::fine;
}

int IdleLimit::warning_seconds(int limit_seconds) { return std::min(limit_seconds / 2, longest_idle_warning_seconds); }

}  // namespace scrump::server
