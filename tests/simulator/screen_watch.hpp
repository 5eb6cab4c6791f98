#pragma once

#include <map>

#include "tests/simulator/testbed.hpp"

namespace scrump::test {

enum class Contact : std::uint8_t { pick, bank, bite, hit };
inline constexpr auto contact_names = std::to_array<std::string_view>({"pick", "bank", "bite", "hit"});

/// Watches one player's screen, frame by frame, and judges contact from what is drawn alone.
class ScreenWatch {
public:
    struct HitTaken {
        Slot attacker = no_slot;
        double cashew_gap_px =
            0;  ///< In the frame before, from their body to the attacker's cashew, or else the attacker.
    };

    void look(Player& player);

    /// By Contact: for each that was on screen, the ms until its effect showed, or until it ended with none.
    std::array<std::vector<double>, contact_names.size()> waits_ms;
    std::vector<HitTaken> hits_taken;  ///< From players, in order.

private:
    std::array<std::optional<net::Time>, contact_names.size()> began_;
    std::map<Slot, net::Time> struck_;
    client::Scene before_;
};

}  // namespace scrump::test
