#include "server/ops/status/json_reports.hpp"

#include <nlohmann/json.hpp>

#include "shared/game/match.hpp"
#include "shared/game/names.hpp"
#include "shared/game/player.hpp"

namespace scrump::server {
namespace {

using Json = nlohmann::ordered_json;

/// A map's name comes from a file name, which need not be UTF-8.
std::string text_of(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n'; }

Json public_json(const PlayerStatus& player) {
    return {{"name", player.name}, {"bot", player.fill_bot}, {"spectator", player.spectator},
            {"team", player.team}, {"score", player.score},  {"ping_ms", player.ping_ms}};
}

Json private_json(const PlayerStatus& player, int room) {
    Json json = public_json(player);
    json["key"] = net::to_hex(player.key.bytes);
    json["address"] = to_string(player.address);
    json["room"] = room;
    json["muted"] = player.muted;
    json["ranked"] = player.ranked;
    json["relayed"] = player.relayed;
    json["role"] = name_in(role_names, player.role);
    const Entity body = player.body.value_or(Entity{});
    const auto if_present = [&](const Json& value) { return player.body ? value : Json(); };
    json["x"] = if_present(body.x);
    json["y"] = if_present(body.y);
    json["z"] = if_present(body.z);
    json["state"] = if_present(state_name<movement_chart>(body.state));
    json["action"] = if_present(state_name<action_chart>(body.action));
    json["hearts"] = if_present(body.hearts);
    json["carried"] = if_present(body.fruit);
    return json;
}

Json absentee_json(const Player& player, int room) {
    return {{"name", player.name},
            {"key", net::to_hex(player.key.bytes)},
            {"address", to_string(player.address)},
            {"room", room}};
}

Json room_json(const RoomStatus& room, std::span<const HeldPlace> held) {
    Json players = Json::array();
    for (const PlayerStatus& player : room.players) players.push_back(public_json(player));
    return {{"index", room.index},
            {"name", room.name},
            {"mode", name_in(mode_names, room.mode)},
            {"max_players", room.max_players},
            {"needs_password", room.needs_password},
            {"held_places", std::ranges::count(held, room.index, &HeldPlace::room)},
            {"map", room.map},
            {"phase", room.phase ? state_name<match_chart>(*room.phase) : "empty"},
            {"seconds_left", room.seconds_left},
            {"players", std::move(players)}};
}

}  // namespace

std::string status_json(const Overview& overview) {
    const ServerInfo& info = overview.info;
    const Headcount heads = overview.heads();
    Json rooms = Json::array();
    for (const RoomStatus& room : overview.game.rooms) rooms.push_back(room_json(room, overview.game.held));
    const RoomStatus& first = overview.game.rooms.at(0);
    return text_of({{"name", info.name},
                    {"version", info.version},
                    {"key", net::to_hex(info.key.bytes)},
                    {"port", info.port},
                    {"mode", name_in(mode_names, first.mode)},
                    {"needs_password", overview.needs_password()},
                    {"uptime_seconds", overview.uptime.count()},
                    {"draining", overview.draining},
                    {"storage_ok", !overview.storage.fault},
                    {"players", heads.players},
                    {"spectators", heads.spectators},
                    {"fill_bots", heads.fill_bots},
                    {"held_places", heads.held},
                    {"max_players", first.max_players},
                    {"capacity", overview.capacity()},
                    {"rooms", std::move(rooms)}});
}

std::string leaderboard_json(std::span<const LeaderboardRow> leaders) {
    Json players = Json::array();
    for (const LeaderboardRow& row : leaders) {
        players.push_back({{"rank", players.size() + 1},
                           {"key", row.key},
                           {"name", row.name},
                           {"rounds", row.rounds},
                           {"wins", row.wins},
                           {"score", row.score},
                           {"best_score", row.best_score}});
    }
    return text_of({{"players", std::move(players)}});
}

std::string rounds_json(std::span<const SavedRound> rounds) {
    Json list = Json::array();
    for (const SavedRound& round : rounds) {
        Json standings = Json::array();
        for (const SavedStanding& standing : round.standings) {
            standings.push_back({{"place", standings.size() + 1},
                                 {"key", standing.key.empty() ? Json() : Json(standing.key)},
                                 {"name", standing.name},
                                 {"team", standing.team},
                                 {"score", standing.score},
                                 {"won", standing.won ? Json(*standing.won) : Json()}});
        }
        list.push_back({{"id", round.id},
                        {"ended_at", round.ended_at},
                        {"room", round.room},
                        {"map", round.map},
                        {"mode", round.mode},
                        {"seconds", round.seconds},
                        {"cut_short", round.cut_short},
                        {"team_scores", round.team_scores ? Json(*round.team_scores) : Json()},
                        {"standings", std::move(standings)}});
    }
    return text_of({{"rounds", std::move(list)}});
}

std::string players_json(const Overview& overview) {
    Json players = Json::array();
    for (const RoomStatus& room : overview.game.rooms) {
        for (const PlayerStatus& player : room.players) {
            if (!player.fill_bot) players.push_back(private_json(player, room.index));
        }
    }
    Json held = Json::array();
    for (const HeldPlace& place : overview.game.held) {
        held.push_back(absentee_json(place.player, place.room));
        held.back()["seconds_left"] = place.seconds_left;
    }
    return text_of({{"players", std::move(players)}, {"held", std::move(held)}});
}

std::string leavers_json(std::span<const Leaver> leavers) {
    Json players = Json::array();
    for (const Leaver& leaver : leavers) {
        players.push_back(absentee_json(leaver.player, leaver.room));
        players.back()["seconds_ago"] = leaver.seconds_ago;
    }
    return text_of({{"players", std::move(players)}});
}

std::string allowed_json(std::span<const Allow> allowed, bool is_in_force) {
    Json list = Json::array();
    for (const Allow& entry : allowed)
        list.push_back({{"target", entry.target}, {"name", entry.name}, {"added_at", entry.added_at}});
    return text_of({{"in_force", is_in_force}, {"allowed", std::move(list)}});
}

std::string bans_json(std::span<const Ban> bans) {
    Json list = Json::array();
    for (const Ban& ban : bans) {
        list.push_back({{"target", ban.target},
                        {"name", ban.name},
                        {"reason", ban.reason},
                        {"banned_at", ban.banned_at},
                        {"ends_at", ban.ends_at ? Json(*ban.ends_at) : Json()}});
    }
    return text_of({{"bans", std::move(list)}});
}

std::string invite_json(const InviteReport& report) {
    return text_of({{"invite", report.invite},
                    {"local_invite", report.local_invite},
                    {"reach", report.reach},
                    {"message", report.message}});
}

std::string message_json(const std::string& message) { return text_of({{"message", message}}); }

}  // namespace scrump::server
