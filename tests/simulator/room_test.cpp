#include <gtest/gtest.h>

#include <set>

#include "shared/config/password.hpp"
#include "shared/game/level.hpp"
#include "shared/map/tiled/load_map.hpp"
#include "shared/protocol/status.hpp"
#include "tests/simulator/scenarios.hpp"
#include "tests/simulator/simulated_host.hpp"
#include "tests/support/ascii_arena.hpp"

namespace scrump::test {
namespace {

using client::ClientState;

std::string repeated(const std::string& text, std::size_t times) {
    std::string result;
    while (times-- > 0) result += text;
    return result;
}

int count_bots(Player& player) {
    return static_cast<int>(
        std::ranges::count_if(player.client().match().roster, [](const auto& entry) { return entry.second.bot; }));
}

TEST(Room, BotsFillEmptyPlacesAndGiveThemUp) {
    server::ServerConfig config = config_for(empty_yard());
    config.rooms[0].fill_bots = config.rooms[0].rules.max_players = 4;
    config.rooms[0].rules.mode = Mode::teams;
    SimulatedHost host(config, 1);
    Testbed bed(host, 1);
    for (int people = 1; people <= 4; ++people) {
        bed.add_player();
        bed.run_for(1s);
        const auto& roster = bed.players[0]->client().match().roster;
        EXPECT_EQ(count_bots(*bed.players[0]), 4 - people);
        EXPECT_EQ(std::ranges::count_if(roster, [](const auto& entry) { return entry.second.team == 1; }), 2);
    }
    bed.players[3]->client().leave();
    bed.run_for(1s);
    EXPECT_EQ(count_bots(*bed.players[0]), 1);
}

TEST(Room, TeamsThatPeopleHaveLeftAreEvenedForTheNextRound) {
    server::ServerConfig config = config_for(empty_yard());
    config.rooms[0].rules.mode = Mode::teams;
    config.rooms[0].rules.round_seconds = 10;
    SimulatedHost host(config, 1);
    Testbed bed(host, 1);
    for (int count = 0; count < 8; ++count) {
        bed.add_player();
        ASSERT_TRUE(bed.run_until_all_play());
    }
    client::Client& client = bed.players[0]->client();
    const auto team_sizes = [&] {
        std::array<int, 2> sizes{};
        for (const auto& [slot, entry] : client.match().roster) ++sizes.at(entry.team);
        return sizes;
    };
    for (const int leaver : {1, 3, 5, 7}) bed.players[leaver]->client().leave();
    ASSERT_TRUE(bed.run_until([&] { return client.match().phase == Phase::results; }));
    EXPECT_EQ(team_sizes(), (std::array{4, 0}));
    client.take_notices();

    ASSERT_TRUE(bed.run_until([&] { return client.match().phase == Phase::playing; }));
    bed.run_for(1s);
    EXPECT_EQ(team_sizes(), (std::array{2, 2}));
    EXPECT_EQ(bed.players[6]->client().own_player()->team, 1);
    const auto notices = client.take_notices();
    ASSERT_EQ(notices.size(), 2U) << "nobody is said to have left or joined";
    EXPECT_EQ(notices[0].text, bed.players[6]->options.name + " has changed sides, to even the teams.");
}

TEST(Room, PlaysTheRotationAndReportsEachResult) {
    server::ServerConfig config = config_for(load_map("clearing").arena);
    config.rooms[0].rotation.push_back(load_map("grove").arena);
    config.rooms[0].rules = {.round_seconds = 30};
    config.rooms[0].rules.mode = Mode::teams;
    config.rooms[0].fill_bots = 4;
    SimulatedHost host(config, 1);
    Testbed bed(host, 1);
    client::Client& client = bed.add_player(poor_link()).client();

    ASSERT_TRUE(bed.run_until([&] { return client.match().phase == Phase::playing; }));
    bed.run_for(10s);
    EXPECT_NEAR(static_cast<double>(client.match().time_left.count()), 20000, 300);
    bed.run_for(15s);
    std::array<int, 2> team_scores{};
    for (const auto& [slot, entry] : client.match().roster) team_scores.at(entry.team) += entry.score;
    EXPECT_EQ(client.match().team_scores, team_scores);
    ASSERT_TRUE(bed.run_until([&] { return client.match().phase == Phase::results; }));
    const auto& result = std::get<server::RoundEnded>(host.events().back());
    ASSERT_EQ(result.standings.size(), 4U);
    EXPECT_GT(result.standings[0].score, 0);
    for (const auto& [slot, entry] : client.match().roster) {
        EXPECT_EQ(entry.score, std::ranges::find(result.standings, entry.name, &server::Player::name)->score);
    }

    ASSERT_TRUE(
        bed.run_until([&] { return client.level()->arena.name == "grove" && client.state() == ClientState::playing; }));
    for (const auto& [slot, entry] : client.match().roster) EXPECT_EQ(entry.score, 0);
}

TEST(Room, ThatHasClosedIsListedWithTheMapThatANewcomerWouldGet) {
    server::ServerConfig config = config_for(load_map("clearing").arena);
    config.rooms[0].rotation.push_back(load_map("grove").arena);
    config.rooms[0].rules.round_seconds = 5;
    SimulatedHost host(config, 1);
    Testbed bed(host, 1);
    std::string listed;
    bed.tap = [&](const net::Endpoint& to, net::ByteView datagram) {
        if (to.port == 1) listed = protocol::decode_status_reply(datagram).value().rooms.at(0).map;
    };
    const auto comes_to_list = [&](std::string_view map) {
        for (int second = 0; second < 120 && listed != map; ++second) {
            host.send(net::Endpoint{{}, 1}, encode(protocol::StatusQuery{}));
            bed.run_for(1s);
        }
        return listed == map;
    };
    client::Client& leaver = bed.add_player().client();
    ASSERT_TRUE(comes_to_list("grove"));
    leaver.leave();
    ASSERT_TRUE(comes_to_list("clearing"));

    client::Client& newcomer = bed.add_player().client();
    ASSERT_TRUE(bed.run_until([&] { return newcomer.state() == ClientState::playing; }));
    EXPECT_EQ(newcomer.level()->arena.name, "clearing");
}

TEST(Room, DrainingLetsTheRoundFinishAndRefusesNewcomers) {
    server::ServerConfig config = config_for(empty_yard());
    config.rooms[0].rules.round_seconds = 10;
    SimulatedHost host(config, 1);
    Testbed bed(host, 1);
    Player& early = bed.add_player();
    bed.run_for(1s);
    host.command(server::Drain{});
    Player& late = bed.add_player();
    bed.run_for(5s);
    EXPECT_EQ(late.client().ending().reason, protocol::Reason::shutting_down);
    EXPECT_TRUE(early.is(ClientState::playing));
    ASSERT_TRUE(bed.run_until([&] { return early.is(ClientState::ended); }));
    EXPECT_EQ(early.client().ending().reason, protocol::Reason::shutting_down);
    EXPECT_EQ(early.client().match().phase, Phase::results);
}

TEST(Room, ChatReachesEveryoneWholeUnlessTheSpeakerIsMuted) {
    SimulatedHost host(config_for(empty_yard()), 1);
    Testbed bed(host, 1);
    Player& listener = bed.add_player(terrible_link());
    Player& speaker = bed.add_player(terrible_link(), {.name = "Жанна é"});
    ASSERT_TRUE(bed.run_until_all_play());
    bed.run_for(3s);
    listener.client().take_notices();

    speaker.client().say(repeated("🍎", 201));
    bed.run_for(5s);
    host.command(server::Mute{speaker.options.key.public_key});
    speaker.client().say("unheard");
    bed.run_for(5s);
    const auto heard = listener.client().take_notices();
    ASSERT_EQ(heard.size(), 1U);
    EXPECT_EQ(heard[0].name, "Жанна é");
    EXPECT_EQ(heard[0].text, repeated("🍎", 200));
    EXPECT_EQ(speaker.client().take_notices().back().text, "Your message was not sent, because you are muted.");
}

TEST(Room, AClientIsSentWhatIsNearItAndASpectatorEverything) {
    const std::string gap(100, ' ');
    SimulatedHost host(config_for(ascii_arena({"", "", " S  T" + gap + "T ", std::string(107, '#')})), 1);
    Testbed bed(host, 1);
    Player& player = bed.add_player();
    Player& spectator = bed.add_player({}, {.spectate = true});
    bed.run_for(1s);
    EXPECT_EQ(player.client().scene(player.local_time()).entities.size(), 2U);
    EXPECT_EQ(spectator.client().scene(spectator.local_time()).entities.size(), 3U);
}

// The host throws at any datagram over 1,200 bytes.
TEST(Room, Of128WithTheLongestNamesFitsItsDatagramsAndShowsEveryone) {
    server::ServerConfig config = config_for(load_map("clearing").arena);
    config.rooms[0].rules.max_players = 128;
    config.name = repeated("🍎", protocol::max_server_name_characters);
    config.rooms[0].password = repeated("p", max_password_bytes);
    SimulatedHost host(config, 1);
    Testbed bed(host, 1);
    std::size_t largest = 0;
    bed.tap = [&](const net::Endpoint&, net::ByteView datagram) { largest = std::max(largest, datagram.size()); };
    for (int index = 0; index < 128; ++index) {
        bed.add_player(poor_link(), {.name = repeated("🍎", 24), .password = config.rooms[0].password}).buttons =
            moving_buttons(index);
    }
    ASSERT_TRUE(bed.run_until_all_play());
    for (Player* player : bed.players) player->client().say(repeated("🍎", 200));
    bed.run_for(6s);

    EXPECT_GT(largest, 1100U);
    EXPECT_LE(largest, 1200U);
    for (Player* player : bed.players) {
        const auto& entities = player->client().scene(player->local_time()).entities;
        EXPECT_EQ(
            std::ranges::count_if(entities, [](const auto& entity) { return entity.look.kind == EntityKind::player; }),
            128);
        EXPECT_EQ(player->client().match().roster.size(), 128U);
    }
}

TEST(Room, WithMoreInViewThanFitsSendsCharactersFirstAndStarvesNothing) {
    Arena arena = empty_yard();
    for (int index = 0; index < 3000; ++index)
        arena.trees.push_back(Vec2::from_ints(20 + index % 400, 40 + index / 400));
    arena.npcs.assign(20, {.points = {feet_in(2, 10), feet_in(27, 10)}});
    SimulatedHost host(config_for(arena), 1);
    Testbed bed(host, 1);
    Player& player = bed.add_player({.delay = 30ms});
    ASSERT_TRUE(bed.run_until_all_play());

    std::set<Slot> ever_seen;
    std::ptrdiff_t fewest_dogs = 20;
    std::vector<Entity> known;
    player.after_receive = [&] {
        player.client().latest_entities(known);
        fewest_dogs = std::min(fewest_dogs, std::ranges::count(known, EntityKind::dog, &Entity::kind));
        for (Slot slot = 0; slot < static_cast<Slot>(known.size()); ++slot) {
            if (known[slot].kind == EntityKind::tree) ever_seen.insert(slot);
        }
    };
    bed.run_for(6s);
    EXPECT_EQ(fewest_dogs, 20);
    EXPECT_EQ(ever_seen.size(), 3000U);
}

}  // namespace
}  // namespace scrump::test
