#pragma once

#include <array>
#include <string>
#include <string_view>

namespace scrump::server {

// How settings, reports and the database spell the game's enumerations, in the order of their values.
inline constexpr std::array<std::string_view, 2> mode_names{"free-for-all", "teams"};
inline constexpr std::array<std::string_view, 4> phase_names{"warmup", "countdown", "playing", "results"};
inline constexpr std::array<std::string_view, 3> action_names{"ready", "swing", "throw"};
inline constexpr std::array<std::string_view, 8> movement_names{"idle",       "run",  "jump",    "fall",
                                                                "wall_slide", "dash", "stunned", "knocked_out"};

template <std::size_t count, typename Enum>
std::string name_in(const std::array<std::string_view, count>& names, Enum value) {
    const auto index = static_cast<std::size_t>(value);
    return std::string(index < count ? names[index] : "unknown");
}

}  // namespace scrump::server
