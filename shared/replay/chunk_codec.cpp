#include "shared/replay/chunk_codec.hpp"

#include <algorithm>

#include "shared/net/flatbuffer.hpp"
#include "shared/replay/replay_error.hpp"
#include "shared/replay/track.hpp"
#include "shared/text/user_text.hpp"

namespace scrump::replay {
namespace {

using flatbuffers::FlatBufferBuilder;
using flatbuffers::Offset;

constexpr int max_score = 1 << 24;
/// Every seat emptied and filled twice on every tick.
constexpr std::size_t max_seat_changes = 4 * max_room_players * max_chunk_ticks;

/// Writes one member of a chunk's cells at a time. Callers give each call a statement of its own, since
/// compilers evaluate arguments in different orders and the bytes would differ.
template <typename Cell>
class TrackWriter {
public:
    TrackWriter(FlatBufferBuilder& builder, const std::vector<Cell>& cells, int ticks)
        : builder_(builder), cells_(cells), track_{cells.size() / ticks, std::vector<std::int32_t>(cells.size())} {}

    template <typename Value>
    Offset<wire::ReplayTrack> operator()(Value Cell::* member) {
        std::ranges::transform(cells_, track_.values.begin(), [&](const Cell& cell) { return number(cell.*member); });
        return write_track(builder_, track_);
    }

private:
    static std::int32_t number(Buttons buttons) { return buttons.bits; }
    static std::int32_t number(auto value) { return static_cast<std::int32_t>(value); }

    FlatBufferBuilder& builder_;
    const std::vector<Cell>& cells_;
    Track track_;
};

template <typename Cell>
class TrackReader {
public:
    TrackReader(std::vector<Cell>& cells, std::size_t width, int ticks)
        : cells_(cells), track_{width, std::vector<std::int32_t>(width * ticks)} {
        cells_.resize(track_.values.size());
    }

    template <typename Value>
    void operator()(const wire::ReplayTrack* stored, Value Cell::* member, int max, int min = 0) {
        read_track(*stored, track_);
        for (std::size_t at = 0; at < cells_.size(); ++at) {
            require(track_.values[at] >= min && track_.values[at] <= max, "a track holds a value that is out of range");
            assign(cells_[at].*member, track_.values[at]);
        }
    }

private:
    static void assign(Buttons& buttons, std::int32_t number) { buttons.bits = static_cast<std::uint8_t>(number); }
    template <typename Value>
    static void assign(Value& value, std::int32_t number) {
        value = static_cast<Value>(number);
    }

    std::vector<Cell>& cells_;
    Track track_;
};

Offset<wire::ReplayEntities> write_entities(FlatBufferBuilder& builder, const Chunk& chunk) {
    TrackWriter track(builder, chunk.entities, chunk.tick_count());
    const auto x = track(&Entity::x);
    const auto y = track(&Entity::y);
    const auto z = track(&Entity::z);
    const auto kind = track(&Entity::kind);
    const auto generation = track(&Entity::generation);
    const auto state = track(&Entity::state);
    const auto facing = track(&Entity::facing);
    const auto action = track(&Entity::action);
    const auto hearts = track(&Entity::hearts);
    const auto fruit = track(&Entity::fruit);
    const auto flags = track(&Entity::flags);
    return wire::CreateReplayEntities(builder, x, y, z, kind, generation, state, facing, action, hearts, fruit, flags);
}

/// The limits are those of each field's width on the wire.
void read_entities(const wire::ReplayEntities& stored, TrackReader<Entity> track) {
    track(stored.x(), &Entity::x, INT16_MAX, INT16_MIN);
    track(stored.y(), &Entity::y, INT16_MAX, INT16_MIN);
    track(stored.z(), &Entity::z, 255);
    track(stored.kind(), &Entity::kind, 31);
    track(stored.generation(), &Entity::generation, 255);
    track(stored.state(), &Entity::state, 15);
    track(stored.facing(), &Entity::facing, 3);
    track(stored.action(), &Entity::action, 7);
    track(stored.hearts(), &Entity::hearts, 15);
    track(stored.fruit(), &Entity::fruit, 15);
    track(stored.flags(), &Entity::flags, 255);
}

Offset<wire::ReplaySeats> write_seats(FlatBufferBuilder& builder, const Chunk& chunk) {
    TrackWriter track(builder, chunk.seats, chunk.tick_count());
    const auto held = track(&SeatFrame::held);
    const auto pressed = track(&SeatFrame::pressed);
    const auto rewind_ticks = track(&SeatFrame::rewind_ticks);
    const auto score = track(&SeatFrame::score);
    return wire::CreateReplaySeats(builder, held, pressed, rewind_ticks, score);
}

void read_seats(const wire::ReplaySeats& stored, TrackReader<SeatFrame> track) {
    track(stored.held(), &SeatFrame::held, 255);
    track(stored.pressed(), &SeatFrame::pressed, 255);
    track(stored.rewind_ticks(), &SeatFrame::rewind_ticks, 255);
    track(stored.score(), &SeatFrame::score, max_score);
}

Offset<wire::ReplayMatch> write_match(FlatBufferBuilder& builder, const Chunk& chunk) {
    TrackWriter track(builder, chunk.match, chunk.tick_count());
    const auto phase = track(&MatchFrame::phase);
    const auto ticks_left = track(&MatchFrame::phase_ticks_left);
    const auto first_score = track(&MatchFrame::first_team_score);
    const auto second_score = track(&MatchFrame::second_team_score);
    std::vector<std::uint32_t> hashes(chunk.match.size());
    std::ranges::transform(chunk.match, hashes.begin(), &MatchFrame::hash);
    return wire::CreateReplayMatch(builder, phase, ticks_left, first_score, second_score, builder.CreateVector(hashes));
}

void read_match(const wire::ReplayMatch& stored, std::vector<MatchFrame>& match, int ticks) {
    TrackReader track(match, 1, ticks);
    track(stored.phase(), &MatchFrame::phase, static_cast<int>(Phase::results));
    track(stored.phase_ticks_left(), &MatchFrame::phase_ticks_left, max_ticks);
    track(stored.first_team_score(), &MatchFrame::first_team_score, max_score);
    track(stored.second_team_score(), &MatchFrame::second_team_score, max_score);
    require(stored.hashes()->size() == match.size(), "it has the wrong number of hashes");
    for (int row = 0; row < ticks; ++row) match[row].hash = stored.hashes()->Get(row);
}

Offset<wire::ReplayPlayer> write_player(FlatBufferBuilder& builder, const Player& player) {
    return wire::CreateReplayPlayer(builder, player.slot, builder.CreateString(player.name), player.colour, player.team,
                                    player.bot, player.score);
}

Player read_player(const wire::ReplayPlayer& stored, const Header& header) {
    require(stored.slot() < header.rules.max_players, "a player's seat is not in the room");
    require(stored.team() <= 1, "a player's team is unknown");
    require(stored.score() >= 0 && stored.score() <= max_score, "a player's score is out of range");
    return {.slot = stored.slot(),
            .name = clean_line(net::text_of(stored.name()), max_name_characters),
            .colour = stored.colour(),
            .team = stored.team(),
            .bot = stored.bot(),
            .score = stored.score()};
}

/// The tick of the next thing in `list`, which is stored from the chunk's first.
int read_tick(int stored, const auto& list, const Chunk& chunk) {
    const int tick = chunk.first_tick + stored;
    require(chunk.holds(tick) && (list.empty() || list.back().tick <= tick), "its ticks are out of order");
    return tick;
}

void read_players(const wire::ReplayChunk& stored, const Header& header, Chunk& chunk) {
    const auto players = flatbuffers::VectorLength(stored.roster());
    const auto changes = flatbuffers::VectorLength(stored.seat_changes());
    require(players <= max_room_players && changes <= max_seat_changes, "it has too many players");
    for (flatbuffers::uoffset_t at = 0; at < players; ++at) {
        const Player player = read_player(*stored.roster()->Get(at), header);
        chunk.roster[player.slot] = player;
    }
    for (flatbuffers::uoffset_t at = 0; at < changes; ++at) {
        const wire::ReplaySeatChange& change = *stored.seat_changes()->Get(at);
        chunk.seat_changes.push_back({read_tick(change.tick(), chunk.seat_changes, chunk), change.left(),
                                      read_player(*change.player(), header)});
    }
}

void read_events(const wire::ReplayChunk& stored, const Header& header, Chunk& chunk) {
    if (stored.events() == nullptr) return;
    const auto is_slot = [&](Slot slot) { return slot < header.entity_count || slot == no_slot; };
    for (const wire::ReplayEvent* event : *stored.events()) {
        if (event->kind() >= event_kind_count) continue;
        require(is_slot(event->subject()) && is_slot(event->other()) && event->amount() <= 15,
                "an event is out of range");
        chunk.events.push_back({read_tick(event->tick(), chunk.events, chunk),
                                {static_cast<EventKind>(event->kind()), event->subject(), event->other(), event->x(),
                                 event->y(), event->amount()}});
    }
}

}  // namespace

Offset<wire::ReplayChunk> write_chunk(FlatBufferBuilder& builder, const Chunk& chunk, const Roster& roster) {
    const auto row = [&](int tick) { return static_cast<std::uint8_t>(tick - chunk.first_tick); };
    std::vector<Offset<wire::ReplayPlayer>> players;
    players.reserve(roster.size());
    for (const auto& [slot, player] : roster) players.push_back(write_player(builder, player));

    std::vector<Offset<wire::ReplaySeatChange>> changes;
    changes.reserve(chunk.seat_changes.size());
    for (const auto& [tick, left, player] : chunk.seat_changes) {
        if (!chunk.holds(tick)) break;  // It came after the round's last tick, as the last to leave always does.
        changes.push_back(wire::CreateReplaySeatChange(builder, row(tick), left, write_player(builder, player)));
    }

    std::vector<wire::ReplayEvent> events;
    events.reserve(chunk.events.size());
    for (const auto& [tick, event] : chunk.events) {
        events.emplace_back(row(tick), static_cast<std::uint8_t>(event.kind), event.subject, event.other, event.x,
                            event.y, event.amount);
    }

    const auto match = write_match(builder, chunk);
    const auto seats = write_seats(builder, chunk);
    const auto entities = write_entities(builder, chunk);
    return wire::CreateReplayChunkDirect(builder, chunk.first_tick, row(chunk.end_tick()), &players, &changes, &events,
                                         match, seats, entities);
}

Chunk read_chunk(const wire::ReplayChunk& stored, const Header& header) {
    const int ticks = stored.tick_count();
    require(ticks >= 1 && ticks <= max_chunk_ticks, "its number of ticks is out of range");
    require(stored.first_tick() <= static_cast<unsigned>(max_ticks - ticks), "it goes past the limit of 6 hours");
    Chunk chunk{.first_tick = static_cast<int>(stored.first_tick())};
    read_match(*stored.match(), chunk.match, ticks);
    read_seats(*stored.seats(), TrackReader(chunk.seats, header.rules.max_players, ticks));
    read_entities(*stored.entities(), TrackReader(chunk.entities, header.entity_count, ticks));
    read_players(stored, header, chunk);
    read_events(stored, header, chunk);
    return chunk;
}

}  // namespace scrump::replay
