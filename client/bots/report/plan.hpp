#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "shared/directory/invite.hpp"

namespace scrump::bots {

enum class Behaviour : std::uint8_t { play, move, idle };

inline constexpr std::array<std::string_view, 3> behaviour_names{"play", "move", "idle"};
constexpr std::string_view name_of(Behaviour behaviour) { return behaviour_names[static_cast<std::size_t>(behaviour)]; }

/// What one run is to do.
struct Plan {
    directory::Destination destination;
    std::vector<net::Address> directories;  ///< For an invite that is only a code.
    bool relay_only = false;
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

/// Without an invite's code, which lets its holder in: reports get passed round.
inline std::string target_of(const Plan& plan) {
    const auto* invite = std::get_if<directory::Invite>(&plan.destination);
    if (invite == nullptr) return directory::to_string(plan.destination);
    return invite->address ? "an invite at " + net::to_string(*invite->address) : "an invite";
}

}  // namespace scrump::bots
