#pragma once

#include <array>
#include <span>
#include <string>

#include "shared/game/entity.hpp"
#include "shared/game/match_rules.hpp"

namespace scrump {

/// Someone who took part in a round, whether or not they stayed to its end.
struct Contender {
    std::string name;
    Slot slot = no_slot;  ///< `no_slot` once they have left.
    int team = 0;
    int score = 0;
};

/// Who won a round. The screen, the database, the log and replays all show this, and none decides for itself.
struct Outcome {
    enum class Kind : std::uint8_t { nobody_scored, draw, player_won, team_won };

    Kind kind = Kind::nobody_scored;
    Contender winner;  ///< Of a team, only its number and its score.
};

Outcome decide_outcome(Mode mode, std::span<const Contender> contenders, std::array<int, 2> team_scores);

}  // namespace scrump
