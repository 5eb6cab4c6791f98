#include <gmock/gmock.h>

#include "tests/simulator/joining_fixture.hpp"
#include "tests/simulator/raw_client.hpp"

namespace scrump::test {
namespace {

using client::ClientState;
using protocol::Reason;
using testing::HasSubstr;

class Places : public JoiningFixture {
protected:
    /// Fills a room of one, and cuts its player off.
    Player& drop_the_only_player() {
        config.rooms[0].rules.max_players = 1;
        start();
        EXPECT_EQ(join({.name = "Ash"}), Reason::none);
        bed->players[0]->set_link({.blackout = true});
        bed->run_for(net::connection_timeout + 18s + 500ms);
        return *bed->players[0];
    }

    /// A player who has not called yet, so that their key can go in the config.
    client::ClientOptions with_key(std::uint64_t number) {
        return {.key = net::KeyPair::from_secret(seeded_secret(number, 7))};
    }
    Reason join_as(const client::ClientOptions& options) {
        Player& player = bed->add_player();
        player.options.key = options.key;
        return outcome(player);
    }
};

TEST_F(Places, AHeldPlaceIsReportedAndTheRefusedAreToldWhenItComesFree) {
    drop_the_only_player();
    const auto held = host->report().held;
    ASSERT_EQ(held.size(), 1U);
    EXPECT_EQ(held[0].player.name, "Ash");
    EXPECT_EQ(held[0].seconds_left, 42);
    EXPECT_EQ(join(), Reason::server_full);
    EXPECT_THAT(bed->players[1]->client().ending().detail, HasSubstr("comes free in 42 s"));
    bed->run_for(42s);
    EXPECT_TRUE(host->report().held.empty());
}

TEST_F(Places, AKickFreesAHeldPlace) {
    const Player& dropped = drop_the_only_player();
    host->command(server::Kick{dropped.options.key.public_key, {Reason::kicked}});
    EXPECT_EQ(join(), Reason::none);
}

TEST_F(Places, ABanFreesAHeldPlace) {
    ban(drop_the_only_player().options.key.public_key, net::Time::max());
    EXPECT_EQ(join(), Reason::none);
}

TEST_F(Places, AClientThatNeverSaysReadyLosesItsPlaceHoweverManyRoundsBegin) {
    config.rooms[0].rules.max_players = 1;
    config.rooms[0].rules.round_seconds = 2;
    config.rooms[0].tuning.results_seconds = 1_fx;
    start();
    auto& squatter = bed->add<RawClient>({});
    squatter.loads_the_map = false;
    bed->after_server = [&] {
        if (squatter.link && host->now().time_since_epoch() % 100ms == 0ms) squatter.send_input(squatter.packet(4));
    };
    bed->run_for(28s);
    EXPECT_EQ(join(), Reason::server_full);
    bed->run_for(3s);
    EXPECT_EQ(squatter.link->ending().value().reason, Reason::never_ready);
    EXPECT_EQ(join(), Reason::none);
}

TEST_F(Places, AReservedPlaceIsKeptForItsKeysAndTheyMayTakeAnyOther) {
    config.rooms[0].rules.max_players = 3;
    config.rooms[0].reserved_places = 1;
    config.reserved_keys = {with_key(1).key.public_key, with_key(2).key.public_key};
    start();
    EXPECT_EQ(join(), Reason::none);
    EXPECT_EQ(join(), Reason::none);
    EXPECT_EQ(join(), Reason::server_full);
    EXPECT_THAT(bed->players[2]->client().ending().detail, HasSubstr("reserved"));
    EXPECT_EQ(join_as(with_key(1)), Reason::none);
    EXPECT_EQ(join_as(with_key(2)), Reason::server_full);
    bed->players[0]->client().leave();
    EXPECT_EQ(join_as(with_key(2)), Reason::none);
}

TEST_F(Places, TheAllowListAdmitsItsKeysAndModeratorsAndTellsOthersTheirKey) {
    config.roles[with_key(2).key.public_key] = server::Role::moderator;
    start();
    server::Access access{.allowed = server::TargetList{}};
    access.allowed->add(with_key(1).key.public_key);
    host->acceptor().set_access(host->now(), access);
    EXPECT_EQ(join_as(with_key(3)), Reason::not_allowed);
    EXPECT_THAT(bed->players[0]->client().ending().detail, HasSubstr(net::to_hex(with_key(3).key.public_key.bytes)));
    EXPECT_EQ(join_as(with_key(1)), Reason::none);
    EXPECT_EQ(join_as(with_key(2)), Reason::none);
}

TEST_F(Places, SomeoneWhoPressesNothingIsWarnedAndThenLosesTheirPlace) {
    config.idle_kick_seconds = 30;
    start();
    Player& idler = bed->add_player();
    Player& runner = bed->add_player();
    Player& spectator = bed->add_player({}, {.spectate = true});
    runner.buttons = moving_buttons(1);
    bed->run_for(29s);
    EXPECT_TRUE(idler.is(ClientState::playing));
    EXPECT_EQ(told(idler), "Press something within 10 s to keep your place.\n");
    bed->run_for(2s);
    EXPECT_EQ(idler.client().ending().reason, Reason::idle);
    EXPECT_TRUE(host->report().held.empty());
    EXPECT_TRUE(runner.is(ClientState::playing));
    EXPECT_TRUE(spectator.is(ClientState::playing));
}

}  // namespace
}  // namespace scrump::test
