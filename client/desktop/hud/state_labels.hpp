#pragma once

#include <string>
#include <string_view>

#include "shared/game/entity.hpp"
#include "shared/game/match_rules.hpp"

namespace scrump::desktop {

// The names come from the machines' own tables. A state that is out of range is shown as "?".

/// The state of each of a character's machines, as in "run + swing".
std::string state_label(const Entity& character);
std::string phase_label(Phase phase);

}  // namespace scrump::desktop
