#pragma once

#include <chrono>

#include "shared/protocol/reason.hpp"

namespace scrump::server {

/// How long a dropped player's place waits for them, and an empty room's round for anyone.
inline constexpr std::chrono::seconds rejoin_time{60};

/// Whether someone who went for this reason did not mean to.
constexpr bool may_return(protocol::Reason reason) {
    return reason == protocol::Reason::timed_out || reason == protocol::Reason::too_slow;
}

}  // namespace scrump::server
