#include "shared/replay/chunk.hpp"

#include <algorithm>

namespace scrump::replay {
namespace {

/// Several times what the busiest second holds.
constexpr int reserved_events_per_entity = 8;

template <typename Timed>
std::span<const Timed> on_tick(const std::vector<Timed>& list, int tick) {
    const auto found = std::ranges::equal_range(list, tick, {}, &Timed::tick);
    return {found.begin(), found.end()};
}

template <typename Cell>
std::span<const Cell> row_of(const std::vector<Cell>& cells, int row, int rows) {
    const std::size_t width = cells.size() / rows;
    return std::span(cells).subspan(row * width, width);
}

}  // namespace

void RosterChange::apply_to(Roster& roster) const {
    if (left) {
        roster.erase(player.slot);
    } else {
        roster[player.slot] = player;
    }
}

void Chunk::reserve_for(const Header& header) {
    events.reserve(reserved_events_per_entity * header.entity_count);
    match.reserve(max_chunk_ticks);
    players.reserve(max_chunk_ticks * header.rules.max_players);
    entities.reserve(max_chunk_ticks * header.entity_count);
}

Frame Chunk::frame(int tick) const {
    const int row = tick - first_tick;
    return {.match = match.at(row),
            .roster_changes = on_tick(roster_changes, tick),
            .players = row_of(players, row, tick_count()),
            .entities = row_of(entities, row, tick_count()),
            .events = on_tick(events, tick)};
}

Roster Chunk::roster_at(int tick) const {
    Roster present = roster;
    for (const RosterChange& change : roster_changes) {
        if (change.tick <= tick) change.apply_to(present);
    }
    return present;
}

void Chunk::restart_at(int tick) {
    first_tick = tick;
    roster.clear();
    roster_changes.clear();
    events.clear();
    match.clear();
    players.clear();
    entities.clear();
}

}  // namespace scrump::replay
