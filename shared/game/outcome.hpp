#pragma once

#include <string>

#include "shared/game/entity.hpp"

namespace scrump {

/// Someone who took part in a round, whether or not they stayed to its end.
struct Contender {
    std::string name;
    Slot slot = no_slot;  ///< `no_slot` once they have left.
    int team = 0;
    int score = 0;
};

/// Who won a round. Its mode decides that, and the screen, the database, the log and replays all show the same.
struct Outcome {
    enum class Kind : std::uint8_t { nobody_scored, draw, player_won, team_won };

    Kind kind = Kind::nobody_scored;
    Contender winner;  ///< Of a team, only its number and its score.
};

}  // namespace scrump
