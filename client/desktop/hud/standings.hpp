#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "client/core/match_view.hpp"

namespace scrump::desktop {

struct Standing {
    int rank = 1;  ///< Equal scores share one.
    Slot slot = no_slot;
    const client::RosterEntry* player = nullptr;
};

/// Best first. They point into `match`.
std::vector<Standing> standings(const client::MatchView& match);

/// Who won, as in "Blue team wins!".
std::string results_headline(const client::MatchView& match, Slot own_slot);

/// Rounded up, so that a clock shows 0 only when the time is over.
int seconds_left(const client::MatchView& match);
/// As in "2:05".
std::string clock_text(int seconds);

}  // namespace scrump::desktop
