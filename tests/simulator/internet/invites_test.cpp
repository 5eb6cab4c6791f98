#include "tests/simulator/internet/internet_fixture.hpp"

namespace scrump::test {
namespace {

using protocol::Reason;

class Invites : public InternetFixture {
protected:
    GuestMachine& add_hidden_guest(Router& home, const HostMachine& host) {
        GuestMachine& guest = add_guest(home, host);
        guest.options.relay_only = true;
        return guest;
    }
};

TEST_F(Invites, AGuestIsInWithinASecondAndAHalf) {
    HostMachine& host = add_host({.invite_only = true});
    const net::Time began = internet.now();
    EXPECT_EQ(add_guest(host).outcome(), Reason::none);
    EXPECT_LT(internet.now() - began, 1500ms);
}

TEST_F(Invites, AnInviteStandsInForThePasswordOnlyOfAnInviteOnlyGame) {
    HostMachine& host = add_host();
    host.game.main_password = host.game.rooms[0].password = "secret";
    for (const bool invite_only : {true, false}) {
        host.registration.invite_only = invite_only;
        host.restart();
        internet.run_for(1s);
        EXPECT_EQ(add_guest(host).outcome(), invite_only ? Reason::none : Reason::wrong_password);
        GuestMachine& with_password = add_guest(host);
        with_password.options.password = "secret";
        EXPECT_EQ(with_password.outcome(), Reason::none);
    }
}

TEST_F(Invites, EachFailureNamesItsCause) {
    HostMachine& host = add_host();
    internet.run_for(6s);
    EXPECT_EQ(internet.add<GuestMachine>(nullptr, hub, directory::Code{}).outcome(), Reason::no_such_invite);

    host.is_off = true;
    EXPECT_EQ(add_guest(host).outcome(), Reason::host_gone) << "while it is still registered";
    internet.run_for(20s);
    ASSERT_EQ(hub.report().servers, 0U);
    EXPECT_EQ(add_guest(host).outcome(), Reason::host_gone) << "once it has expired";

    hub.is_off = true;
    EXPECT_EQ(add_guest(host).outcome(), Reason::directory_unreachable);
    GuestMachine& blocked = add_guest(host);
    blocked.client().set_udp_blocked(true);
    EXPECT_EQ(blocked.outcome(), Reason::udp_blocked);
}

TEST_F(Invites, AHostThatStopsIsGoneAtOnce) {
    HostMachine& host = add_host();
    host.registrar().unregister();
    const net::Time began = internet.now();
    EXPECT_EQ(add_guest(host).outcome(), Reason::host_gone);
    EXPECT_LT(internet.now() - began, 500ms);
}

TEST_F(Invites, AGameServerGivenAsADirectoryIsSaidToBeOne) {
    auto& server = internet.add<HostMachine>(nullptr, hub);
    auto& guest = internet.add<GuestMachine>(nullptr, server, server.code());
    EXPECT_EQ(guest.outcome(), Reason::directory_refused);
    EXPECT_EQ(guest.client().ending().detail, explain(directory::Problem::not_a_directory));
}

TEST_F(Invites, AnInviteOutlivesARestartOfEitherSide) {
    HostMachine& host = add_host();
    host.restart();
    internet.run_for(500ms);
    EXPECT_EQ(add_guest(host).outcome(), Reason::none);

    HostMachine& idle = add_host();
    internet.run_for(10s);
    hub.restart();
    EXPECT_EQ(add_guest(idle).outcome(), Reason::none) << "it came before the host had registered again";
}

TEST_F(Invites, AHostRegistersWhenALateDirectoryComesUp) {
    hub.is_off = true;
    auto& host = internet.add<HostMachine>(&internet.add_home(), hub);
    internet.run_for(1min);
    hub.restart();
    EXPECT_TRUE(internet.run_until([&] { return host.is_registered(); }, 3s));
}

TEST_F(Invites, RenewingEndsTheOldInviteAndKeepsThoseWhoAreIn) {
    HostMachine& host = add_host({.invite_only = true});
    GuestMachine& early = add_hidden_guest(internet.add_home(), host);
    ASSERT_EQ(early.outcome(), Reason::none);
    const directory::Code old = host.code();

    ++host.registration.renewal;
    host.registrar().configure(host.core->now(), host.registration);
    internet.run_for(40s);
    EXPECT_EQ(internet.add<GuestMachine>(nullptr, hub, old).outcome(), Reason::no_such_invite);
    EXPECT_EQ(add_guest(host).outcome(), Reason::none);
    EXPECT_LE(early.take_longest_gap(), 35ms);

    hub.restart();
    internet.run_for(20s);
    EXPECT_TRUE(early.is(client::ClientState::playing));
    const directory::Meet by_key{
        .lookup = directory::lookup_of(old), .introduce = true, .host = host.game.key.public_key};
    const auto met = std::get<directory::Met>(add_caller().ask(by_key));
    EXPECT_TRUE(met.addresses.empty());
    EXPECT_FALSE(host.registrar().origin_of({hub.place.v4.ip, hub.place.v4.port, 0, met.ticket}));
}

TEST_F(Invites, ARelayOnlyHostAnswersNoStranger) {
    for (const bool relay_only : {false, true}) {
        auto& host = internet.add<HostMachine>(nullptr, hub, server::DirectoryConfig{.relay_only = relay_only});
        ASSERT_TRUE(internet.run_until([&] { return host.is_registered(); }));
        const auto drops = [&] {
            return host.core->report().counters.drops[static_cast<std::size_t>(server::Drop::unknown_session)];
        };
        host.core->acceptor().receive(host.core->now(), {add_caller().place.v4}, encode(net::Hello{}));
        EXPECT_EQ(drops(), relay_only ? 1U : 0U);
    }
}

TEST_F(Invites, ABareCodeIsLookedForInEveryDirectory) {
    auto& empty = internet.add<DirectoryMachine>(nullptr);
    auto& down = internet.add<DirectoryMachine>(nullptr);
    down.is_off = true;
    HostMachine& host = add_host();
    internet.run_for(6s);
    GuestMachine& guest = add_guest(host);
    guest.options.directories = {{down.place.v4}, {empty.place.v4}, {hub.place.v4}};
    EXPECT_EQ(guest.outcome(), Reason::none);

    GuestMachine& lost = add_guest(host);
    lost.options.directories = {{down.place.v4}, {empty.place.v4}};
    EXPECT_EQ(lost.outcome(), Reason::no_such_invite);
    EXPECT_EQ(lost.client().ending().detail, "one of your directories did not answer");
}

TEST_F(Invites, ABanFallsOnTheGuestsOwnAddressAndNotOnTheRelay) {
    HostMachine& host = add_host();
    Router& home = internet.add_home();
    host.ban(home.public_ip());
    EXPECT_EQ(add_guest(home, host).outcome(), Reason::banned);

    host.ban(hub.place.v4.ip);
    Router& other = internet.add_home({NatKind::symmetric});
    EXPECT_EQ(add_guest(other, host).outcome(), Reason::none);
    internet.run_for(1s);
    EXPECT_EQ(host.core->report().rooms.at(0).players.at(0).address.ip, other.public_ip());
}

TEST_F(Invites, AHiddenGuestHasOneTagForEachHostWhichCanBeBanned) {
    HostMachine& host = add_host();
    HostMachine& other_host = add_host();
    Router& home = internet.add_home();
    ASSERT_EQ(add_hidden_guest(home, host).outcome(), Reason::none);
    ASSERT_EQ(add_hidden_guest(home, other_host).outcome(), Reason::none);
    const net::Ip tag = host.addresses_of_joiners().at(0);
    EXPECT_NE(tag, other_host.addresses_of_joiners().at(0));

    host.ban(tag);
    hub.restart();
    EXPECT_EQ(add_hidden_guest(home, host).outcome(), Reason::banned);
    EXPECT_EQ(add_hidden_guest(internet.add_home(), host).outcome(), Reason::none);
}

TEST_F(Invites, OneRelayedGuestsWrongPasswordsDoNotHoldUpAnother) {
    HostMachine& host = add_host();
    host.game.rooms[0].password = "secret";
    host.restart();
    internet.run_for(1s);
    Router& guessers = internet.add_home();
    std::vector<GuestMachine*> guesses;
    for (int count = 0; count < 40; ++count) {
        guesses.push_back(&add_hidden_guest(guessers, host));
        guesses.back()->options.password = "guess";
    }
    internet.run_for(200ms);
    GuestMachine& honest = add_hidden_guest(internet.add_home(), host);
    honest.options.password = "secret";
    const net::Time began = internet.now();
    EXPECT_EQ(honest.outcome(), Reason::none);
    EXPECT_LT(internet.now() - began, 1500ms);
    EXPECT_GT(std::ranges::count(guesses, Reason::too_many_guesses, &GuestMachine::outcome), 20);
}

}  // namespace
}  // namespace scrump::test
