#include "server/admission/matchmaker.hpp"

#include <algorithm>

#include "shared/game/level.hpp"

namespace scrump::server {
namespace {

/// Past this many absent players, those who leave cleanly are not remembered. Places bound the rest.
constexpr std::size_t max_remembered = 8192;

}  // namespace

Matchmaker::Matchmaker(const Setup& setup, ConnectionIds& ids)
    : setup_(setup), ids_(ids), rooms_(setup.config.rooms, {.map = first_map()}) {}

Matchmaker::Placement Matchmaker::place(net::Time now, const Player& player, std::optional<int> wanted_room) {
    expire(now);
    if (wanted_room && *wanted_room >= setup_.config.rooms) return {protocol::Reason::no_such_room};

    // A returning key's own place counts as free while we choose.
    const auto found = places_.find(player.key);
    const std::optional<Place> old = found == places_.end() ? std::nullopt : std::optional{found->second};
    if (old) count(*old, -1);
    const auto room = choose_room(player.spectator, wanted_room, old ? std::optional{old->room} : std::nullopt);
    if (!room) {
        if (old) count(*old, +1);
        return {protocol::Reason::server_full};
    }

    const Place place{*room, player.spectator, Claim::present, ids_.allocate(*room)};
    count(place, +1);
    places_[player.key] = place;
    Placement placement{.room = place.room, .id = place.id};
    if (old && old->claim == Claim::present) placement.replaced = Eviction{old->room, old->id};
    return placement;
}

void Matchmaker::note(net::Time now, const PlayerLeft& left) {
    ids_.release(left.connection_id);
    const auto found = places_.find(left.player.key);
    if (found == places_.end() || found->second.id != left.connection_id) return;  // The key has joined again.

    Place& place = found->second;
    count(place, -1);
    place.claim = may_return(left.reason) && !place.spectator ? Claim::reserved : Claim::remembered;
    if (place.claim == Claim::remembered && expiries_.size() >= max_remembered) {
        places_.erase(found);
        return;
    }
    count(place, +1);
    expiries_.push_back({now + rejoin_time, left.player.key, place.id});
}

const std::string& Matchmaker::first_map() const { return setup_.rotation.front()->level->arena.name; }

void Matchmaker::count(const Place& place, int change) {
    if (place.claim == Claim::remembered) return;
    RoomCount& room = rooms_[place.room];
    (place.spectator ? room.spectators : room.players) += change;
    if (place.claim == Claim::reserved) room.reserved += change;
}

void Matchmaker::expire(net::Time now) {
    for (; !expiries_.empty() && expiries_.front().at <= now; expiries_.pop_front()) {
        const auto found = places_.find(expiries_.front().key);
        if (found == places_.end() || found->second.id != expiries_.front().id) continue;
        count(found->second, -1);
        places_.erase(found);
    }
}

bool Matchmaker::has_space(int room, bool spectator) const {
    return spectator ? rooms_[room].spectators < max_room_spectators
                     : rooms_[room].players < setup_.config.rules.max_players;
}

std::optional<int> Matchmaker::choose_room(bool spectator, std::optional<int> wanted,
                                           std::optional<int> previous) const {
    if (wanted) return has_space(*wanted, spectator) ? wanted : std::nullopt;
    if (previous && has_space(*previous, spectator)) return previous;
    std::optional<int> fullest;
    for (int room = 0; room < setup_.config.rooms; ++room) {
        if (has_space(room, spectator) && (!fullest || rooms_[room].players > rooms_[*fullest].players)) fullest = room;
    }
    return fullest;
}

protocol::StatusReply Matchmaker::status(const protocol::StatusQuery& query) const {
    const ServerConfig& config = setup_.config;
    protocol::StatusReply reply{.token = query.token,
                                .name = config.name,
                                .mode = config.rules.mode,
                                .needs_password = !config.password.empty(),
                                .room_count = config.rooms,
                                .room_size = config.rules.max_players,
                                .version = protocol::own_version()};
    for (int index = 0; index < config.rooms; ++index) {
        const int present = rooms_[index].players - rooms_[index].reserved;
        reply.players += present;
        if (index >= query.first_room && reply.rooms.size() < protocol::rooms_per_status) {
            reply.rooms.push_back({index, present, rooms_[index].map});
        }
    }
    return reply;
}

}  // namespace scrump::server
