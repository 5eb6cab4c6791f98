#include <gtest/gtest.h>

#include "tests/simulator/flood.hpp"
#include "tests/simulator/scenarios.hpp"
#include "tests/simulator/simulated_host.hpp"

namespace scrump::test {
namespace {

std::uint64_t drops(Host& host, server::Drop reason) {
    return host.report().counters.drops[static_cast<std::size_t>(reason)];
}

TEST(Strangers, AFloodCostsPlayersNothingIsNotAmplifiedAndKeepsNobodyOut) {
    server::ServerConfig config = config_for(empty_yard());
    config.rooms[0].rules.max_players = 17;
    SimulatedHost host(config, 1);
    Testbed bed(host, 1);
    Flood flood(bed, 20000);
    for (int index = 0; index < 16; ++index)
        flood.eavesdrop_on(bed.add_player({.delay = 5ms})).buttons = moving_buttons(index);
    ASSERT_TRUE(bed.run_until_all_play());

    flood.start();
    bed.run_for(5s);
    Player& newcomer = bed.add_player();  // From the very address that the flood comes from.
    bed.run_for(2s);

    EXPECT_TRUE(newcomer.is(client::ClientState::playing));
    for (Player* player : bed.players) {
        EXPECT_EQ(player->client().stats().snapshots_lost + player->client().stats().corrections, 0U);
    }
    EXPECT_NEAR(static_cast<double>(flood.datagrams_sent()), 140000, 100);
    EXPECT_LT(flood.worst_amplification(), 1);
    EXPECT_LE(host.acceptor().handshakes_kept(), 4096U);
    for (const auto reason : {server::Drop::malformed, server::Drop::bad_cookie, server::Drop::rate_limited,
                              server::Drop::unknown_session, server::Drop::replayed, server::Drop::forged}) {
        EXPECT_GT(drops(host, reason), 100U) << server::drop_names[static_cast<std::size_t>(reason)];
    }
}

TEST(Strangers, CannotSwampASlowPlayerByJoiningAndLeavingAsFastAsTheyCan) {
    server::ServerConfig config = config_for(empty_yard());
    config.rooms[0].rules.max_players = 64;
    SimulatedHost host(config, 1);
    Testbed bed(host, 1);
    Player& honest = bed.add_player(terrible_link());
    ASSERT_TRUE(bed.run_until_all_play());
    std::string longest_name;
    for (int count = 0; count < 24; ++count) longest_name += "🍎";
    for (int count = 0; count < 12; ++count) {
        Player& pest = bed.add_player({}, {.name = longest_name});
        pest.after_update = [&bed, &pest] {
            if (!pest.is(client::ClientState::loading)) return;
            pest.restart();
            bed.give_new_address(pest);
        };
    }
    bed.run_for(3s);
    EXPECT_GT(host.events().size(), 4000U);
    for (Player* player : bed.players) player->after_update = nullptr;
    bed.run_for(6s);
    EXPECT_TRUE(honest.is(client::ClientState::playing));
    EXPECT_EQ(honest.client().match().roster.size(), 13U);
}

TEST(Strangers, GetNoMoreChatByJoiningAgain) {
    SimulatedHost host(config_for(empty_yard()), 1);
    Testbed bed(host, 1);
    Player& regular = bed.add_player();
    bed.run_for(6s);
    Player& pest = bed.add_player();
    for (int visit = 0; visit < 100; ++visit) {
        ASSERT_TRUE(bed.run_until_all_play());
        for (int line = 0; line < 5; ++line) pest.client().say("spam");
        bed.run_for(40ms);
        pest.restart();
        bed.give_new_address(pest);
    }
    regular.client().say("still heard");
    bed.run_for(1s);

    std::map<std::string, int> lines;
    for (const server::ServerEvent& event : host.events()) {
        if (const auto* chat = std::get_if<server::ChatSaid>(&event)) ++lines[chat->text];
    }
    EXPECT_LT(lines["spam"], 170);
    EXPECT_EQ(lines["still heard"], 1);
}

TEST(Strangers, LeaveNoStateBehindWithoutACookie) {
    SimulatedHost host(config_for(empty_yard()), 1);
    const net::Bytes message(36, 9);
    for (std::uint16_t port = 1; port <= 1000; ++port) {
        host.send(net::Endpoint{{}, port}, encode(net::Hello{port}));
        host.send(net::Endpoint{{}, port}, encode(net::Initiate{{}, message}));
    }
    host.advance([](const net::Endpoint&, net::ByteView reply) { EXPECT_TRUE(net::decode_cookie_offer(reply)); });
    EXPECT_EQ(host.acceptor().handshakes_kept(), 0U);
    EXPECT_EQ(drops(host, server::Drop::bad_cookie), 1000U);
}

TEST(Strangers, CannotRedirectASessionToAnAddressThatDoesNotAnswer) {
    SimulatedHost host(config_for(empty_yard()), 1);
    Testbed bed(host, 1);
    Player& player = bed.add_player();
    ASSERT_TRUE(bed.run_until_all_play());

    // The player's own true datagrams, with a victim's address forged on them.
    const net::Endpoint victim{net::Ip::v4(127, 0, 0, 2), 53};
    std::size_t forged_bytes = 0;
    std::size_t reflected_bytes = 0;
    bed.tap = [&](const net::Endpoint& to, net::ByteView datagram) {
        reflected_bytes += to == victim ? datagram.size() : 0;
    };
    player.after_update = [&] {
        while (const auto datagram = player.uplink.pop(player.now)) {
            forged_bytes += datagram->bytes.size();
            host.send(victim, datagram->bytes);
        }
    };
    bed.run_for(5s);
    EXPECT_GT(reflected_bytes, 0U);
    EXPECT_LT(reflected_bytes, forged_bytes / 4);
    EXPECT_EQ(host.report().rooms[0].players[0].address, player.address);
}

TEST(Strangers, GetAStatusReplyThatIsSmallerThanTheQueryEvenWithTheLongestNames) {
    Arena arena = empty_yard();
    server::ServerConfig config = config_for(arena);
    config.name.clear();
    config.rooms[0].rotation[0].name.clear();
    for (std::size_t count = 0; count < protocol::max_server_name_characters; ++count) config.name += "🍎";
    config.rooms[0].rotation[0].name = config.name.substr(0, 24 * 4);
    config.rooms[0].count = 512;
    SimulatedHost host(config, 1);
    Testbed bed(host, 1);
    for (int room = 500; room < 512; ++room) bed.add_player({}, {.room = room});
    ASSERT_TRUE(bed.run_until_all_play());

    std::optional<protocol::StatusReply> reply;
    bed.tap = [&](const net::Endpoint& to, net::ByteView datagram) {
        if (to.port == 1) reply = protocol::decode_status_reply(datagram);
    };
    net::Bytes query = encode(protocol::StatusQuery{~0ULL, 500});
    host.send(net::Endpoint{{}, 1}, net::ByteView{query}.first(query.size() - 1));
    bed.step();
    EXPECT_FALSE(reply);
    host.send(net::Endpoint{{}, 1}, query);
    bed.step();
    ASSERT_TRUE(reply);
    EXPECT_EQ(reply->name, config.name);
    EXPECT_EQ(reply->players, 12);
    ASSERT_EQ(reply->rooms.size(), 12U);
    EXPECT_EQ(reply->rooms.back().index, 511);
}

}  // namespace
}  // namespace scrump::test
