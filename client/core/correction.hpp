#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace scrump::client {

/// Why a prediction was wrong, by the server's own account of the ticks since the snapshot before.
enum class CorrectionCause : std::uint8_t {
    rival,       ///< Another player's blow.
    contested,   ///< Another player had taken a pickup first.
    late_input,  ///< The server had to run a tick without the input that the client ran it with.
    other,       ///< None of these, so the two sides' steps differ, which is a fault.
};
inline constexpr auto correction_cause_names =
    std::to_array<std::string_view>({"rival", "contested", "late_input", "other"});

struct Correction {
    double distance_px = 0;
    CorrectionCause cause = CorrectionCause::other;
};

}  // namespace scrump::client
