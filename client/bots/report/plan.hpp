#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "shared/net/endpoint.hpp"

namespace scrump::bots {

enum class Behaviour : std::uint8_t { play, move, idle };

inline constexpr std::array<std::string_view, 3> behaviour_names{"play", "move", "idle"};
constexpr std::string_view name_of(Behaviour behaviour) { return behaviour_names[static_cast<std::size_t>(behaviour)]; }

/// What one run is to do.
struct Plan {
    net::Address address;
    int count = 16;
    double seconds = 20;
    Behaviour behaviour = Behaviour::play;
    double ramp_seconds = 0;
    double churn_per_second = 0;
    double latency_ms = 0;
    double jitter_ms = 0;
    double loss_percent = 0;
    double bandwidth_kbit = 0;  ///< 0 is no limit.
    std::string password;
    bool ranked = false;  ///< The bots pass for people.
    std::optional<int> room;
    std::uint64_t seed = 1;
};

}  // namespace scrump::bots
