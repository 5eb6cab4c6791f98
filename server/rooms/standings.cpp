#include "server/rooms/standings.hpp"

#include <algorithm>

namespace scrump::server {
namespace {

bool has_won(const Seat& seat, const Outcome& outcome, int round_ticks) {
    // A team's win is not for someone who arrived to collect it.
    if (outcome.kind == Outcome::Kind::team_won) {
        return seat.team == outcome.winner.team && 2 * seat.ticks_played >= round_ticks;
    }
    return outcome.kind == Outcome::Kind::player_won && seat.score == outcome.winner.score;
}

}  // namespace

void add_standings(RoundEnded& round, const Roster& roster, bool cut_short) {
    std::vector<const Seat*> seats;
    std::vector<Contender> contenders;
    const auto add = [&](Slot slot, const Seat& seat) {
        if (!roster.took_part(seat)) return;
        seats.push_back(&seat);
        contenders.push_back({seat.name, slot, seat.team, seat.score});
    };
    roster.for_each(add);
    for (const Seat& seat : roster.leavers()) add(no_slot, seat);

    if (!cut_short) round.outcome = decide_outcome(round.mode, contenders, round.team_scores);
    for (const Seat* seat : seats) {
        const bool won = round.outcome && has_won(*seat, *round.outcome, round.seconds * ticks_per_second);
        const auto key = seat->ranked ? std::optional{seat->key} : std::nullopt;
        round.standings.push_back({key, seat->name, seat->team, seat->score, won});
    }
    std::ranges::stable_sort(round.standings, std::greater{}, &Standing::score);
}

}  // namespace scrump::server
