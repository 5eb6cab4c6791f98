#pragma once

#include <chrono>
#include <optional>

#include "shared/net/time.hpp"
#include "shared/protocol/reason.hpp"

namespace scrump::desktop {

inline constexpr int max_reconnects = 5;

/// How long to wait before trying again, after `tries_made` tries. Only a broken link is worth another try:
/// a server that said no would say it again, and two clients on one key would push each other out for ever.
constexpr std::optional<net::Duration> reconnect_delay(protocol::Reason reason, int tries_made) {
    using enum protocol::Reason;
    const bool link_broke = reason == timed_out || reason == no_answer || reason == too_slow;
    if (!link_broke || tries_made >= max_reconnects) return std::nullopt;
    return std::chrono::seconds{tries_made};
}

}  // namespace scrump::desktop
