#include "shared/game/outcome.hpp"

#include <algorithm>

namespace scrump {

Outcome decide_outcome(Mode mode, std::span<const Contender> contenders, std::array<int, 2> team_scores) {
    if (mode == Mode::teams) {
        if (team_scores[0] == team_scores[1]) return {Outcome::Kind::draw};
        const int team = team_scores[0] > team_scores[1] ? 0 : 1;
        return {Outcome::Kind::team_won, {.team = team, .score = team_scores.at(team)}};
    }
    const auto best = std::ranges::max_element(contenders, {}, &Contender::score);
    if (best == contenders.end() || best->score == 0) return {Outcome::Kind::nobody_scored};
    if (std::ranges::count(contenders, best->score, &Contender::score) > 1) return {Outcome::Kind::draw};
    return {Outcome::Kind::player_won, *best};
}

}  // namespace scrump
