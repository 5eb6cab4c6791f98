#pragma once

#include <chrono>

namespace scrump::net {

/// The cores are told the time and never read it, so that a test can run them on a clock of its own.
using Time = std::chrono::steady_clock::time_point;
using Duration = std::chrono::steady_clock::duration;

}  // namespace scrump::net
