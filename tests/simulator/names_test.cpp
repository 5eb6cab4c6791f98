#include "tests/simulator/joining_fixture.hpp"

namespace scrump::test {
namespace {

using client::ClientState;
using protocol::Reason;

class Names : public JoiningFixture {
protected:
    std::string name_given_to(const std::string& wanted) {
        EXPECT_EQ(join({.name = wanted}), Reason::none);
        client::Client& client = bed->players.back()->client();
        return client.match().roster.at(client.own_slot()).name;
    }
};

TEST_F(Names, AClashGetsASuffixUntilTheFirstHasLeft) {
    start();
    EXPECT_EQ(name_given_to("Ash"), "Ash");
    EXPECT_EQ(name_given_to("Ash"), "Ash (2)");
    EXPECT_EQ(name_given_to("\u0410sh"), "\u0410sh (3)");
    bed->players[0]->client().leave();
    bed->run_for(100ms);
    EXPECT_EQ(name_given_to("Ash"), "Ash");
}

TEST_F(Names, SomeoneWhoWasCutOffKeepsTheirs) {
    start();
    name_given_to("Ash");
    Player& ash = *bed->players[0];
    ash.set_link({.blackout = true});
    bed->run_for(net::connection_timeout + 1s);
    EXPECT_EQ(name_given_to("Ash"), "Ash (2)");
    ash.set_link({});
    ash.restart();
    ASSERT_EQ(outcome(ash), Reason::none);
    EXPECT_EQ(ash.client().match().roster.at(ash.client().own_slot()).name, "Ash");
}

TEST_F(Names, AFillBotGivesItsNameUpToAPerson) {
    config.rooms[0].fill_bots = 4;
    start();
    name_given_to("Ash");
    const std::string bots_name = bed->players[0]->client().match().roster.at(1).name;
    EXPECT_EQ(name_given_to(bots_name), bots_name);
    const auto players = host->report().rooms[0].players;
    EXPECT_EQ(players.size(), 4U);
    EXPECT_EQ(std::ranges::count(players, bots_name, &server::Player::name), 1);
}

TEST_F(Names, NobodyIsCalledServerOrNothing) {
    start();
    for (const char* name : {"Server", "[SERVER]", "[Server] Notice", "\u0405erver:", "\u3164", "\u2800\u200B"}) {
        EXPECT_EQ(join({.name = name}), Reason::bad_name) << name;
    }
    EXPECT_EQ(join({.name = "Observer"}), Reason::none);
}

TEST_F(Names, ChatComesFromTheSpeakersSlotEvenAsTheyArrive) {
    start();
    ASSERT_EQ(join({.name = "Ash", .colour = 1}), Reason::none);
    for (const bool spectate : {false, true}) {
        Player& guest = bed->add_player({}, {.name = "Ash", .colour = 2, .spectate = spectate});
        ASSERT_TRUE(bed->run_until([&] { return !guest.is(ClientState::connecting); }));
        guest.client().say("hello");
        bed->run_for(1s);
        const client::Notice line = bed->players[0]->client().take_notices().back();
        EXPECT_EQ(line.kind, client::Notice::Kind::chat);
        EXPECT_EQ(line.name, spectate ? "Ash (3)" : "Ash (2)");
        EXPECT_EQ(line.player ? line.player->colour : 0, spectate ? 0 : 2);
    }
}

TEST_F(Names, ACommandCarriesTheRoleOfItsKeyAndIsShownToNobody) {
    start();
    ASSERT_EQ(join(), Reason::none);
    ASSERT_EQ(join(), Reason::none);
    const auto role_behind_command = [&] {
        bed->players[0]->client().say("/kick someone");
        bed->run_for(1s);
        const auto& typed = std::get<server::CommandTyped>(host->events().back());
        EXPECT_EQ(typed.text, "kick someone");
        return typed.player.role;
    };
    EXPECT_EQ(role_behind_command(), server::Role::player);
    config.roles[bed->players[0]->options.key.public_key] = server::Role::moderator;
    host->reload(config);
    EXPECT_EQ(role_behind_command(), server::Role::moderator);
    EXPECT_TRUE(bed->players[1]->client().take_notices().empty());
}

}  // namespace
}  // namespace scrump::test
