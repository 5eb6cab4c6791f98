#include "tests/simulator/internet/internet_fixture.hpp"

namespace scrump::test {
namespace {

using client::Path;
using protocol::Reason;
using enum NatKind;

constexpr std::array nat_kinds{full_cone, address_restricted, port_restricted, symmetric};

/// A host and a guest who is playing, on a network that the seed makes more or less rough.
struct Pair : OneDirectory {
    Pair(std::uint64_t seed, const RouterConfig& hosts, const RouterConfig& guests)
        : OneDirectory(seed),
          host(add_host(internet.add_home(hosts))),
          guest(add_guest(internet.add_home(guests), host)) {
        internet.jitter = 3ms * (seed % 4);
        internet.loss_percent = static_cast<int>(seed % 3) * 2;
        EXPECT_EQ(guest.outcome(), Reason::none);
    }

    /// Whether snapshots come at nearly the full rate, and show that the guest's inputs arrive.
    bool plays_well() {
        const client::ClientStats before = guest.client().stats();
        internet.run_for(2s);
        const client::ClientStats& after = guest.client().stats();
        return after.snapshots - before.snapshots >= 50 && after.round_trips - before.round_trips >= 30;
    }

    /// Loses all that does not go to or from the directory, in the ways asked for.
    void cut_direct_path(bool up, bool down) {
        internet.drops = [this, up, down](const Internet::Packet& packet) {
            return packet.to != hub.place.v4 && ((up && packet.sender == &guest) || (down && packet.sender == &host));
        };
    }

    HostMachine& host;
    GuestMachine& guest;
};

class TraversalSeeds : public testing::TestWithParam<std::uint64_t> {};
INSTANTIATE_TEST_SUITE_P(, TraversalSeeds, testing::Range<std::uint64_t>(0, 6));

TEST_P(TraversalSeeds, AllSixteenPairsOfNatsPlayAndThirteenGoDirect) {
    int direct = 0;
    for (const NatKind hosts : nat_kinds) {
        for (const NatKind guests : nat_kinds) {
            SCOPED_TRACE(testing::Message() << "host " << int(hosts) << ", guest " << int(guests));
            Pair pair(GetParam(), {hosts}, {guests});
            const bool went_direct = pair.goes(pair.guest, Path::direct);
            const bool cannot = std::max(hosts, guests) == symmetric && std::min(hosts, guests) >= port_restricted;
            EXPECT_EQ(went_direct, !cannot);
            direct += went_direct ? 1 : 0;

            pair.internet.run_for(1s);
            const std::uint64_t relayed = pair.hub.report().counters.datagrams_relayed;
            EXPECT_TRUE(pair.plays_well());
            EXPECT_EQ(pair.hub.report().counters.datagrams_relayed == relayed, went_direct);
        }
    }
    EXPECT_EQ(direct, 13);
}

TEST_P(TraversalSeeds, ALostDirectPathFallsBackToTheRelayAndIsFoundAgain) {
    for (const auto& [up, down] : {std::pair{true, true}, {true, false}, {false, true}}) {
        SCOPED_TRACE(testing::Message() << "cut up " << up << ", down " << down);
        Pair pair(GetParam(), {}, {});
        ASSERT_TRUE(pair.goes(pair.guest, Path::direct));
        pair.internet.run_for(45s);  // Longer than a router or the directory remembers what is idle.

        pair.guest.take_longest_gap();
        pair.cut_direct_path(up, down);
        pair.internet.run_for(2s);
        EXPECT_EQ(pair.guest.client().path(), Path::relayed);
        EXPECT_LT(pair.guest.take_longest_gap(), 1500ms);
        EXPECT_TRUE(pair.plays_well());

        pair.internet.drops = {};
        EXPECT_TRUE(pair.goes(pair.guest, Path::direct, 15s));
    }
}

TEST_P(TraversalSeeds, PlayOutlivesEitherRouterForgettingItsMappings) {
    for (const NatKind kind : {port_restricted, symmetric}) {
        for (const bool is_the_hosts : {true, false}) {
            SCOPED_TRACE(testing::Message() << "kind " << int(kind) << ", the host's " << is_the_hosts);
            Pair pair(GetParam(), {kind}, {kind});
            pair.internet.run_for(7s);
            const Path before = pair.guest.client().path();

            (is_the_hosts ? pair.host.place : pair.guest.place).home->forget_mappings();
            pair.internet.run_for(5s);
            EXPECT_LT(pair.guest.take_longest_gap(), 3s);
            EXPECT_TRUE(pair.goes(pair.guest, before, 20s));
            EXPECT_TRUE(pair.plays_well());
        }
    }
}

TEST_P(TraversalSeeds, RelayedPlayOutlivesARestartOfTheDirectory) {
    Pair pair(GetParam(), {symmetric}, {symmetric});
    pair.internet.run_for(3s);
    pair.hub.is_off = true;
    pair.internet.run_for(2s);
    pair.hub.restart();
    pair.internet.run_for(5s);
    EXPECT_LT(pair.guest.take_longest_gap(), 5s);
    EXPECT_TRUE(pair.plays_well());
    EXPECT_EQ(pair.host.addresses_of_joiners().size(), 1U);
}

class Traversal : public InternetFixture {};

TEST_F(Traversal, MovingToADirectPathCostsNoSnapshotsTimeAndNoCorrection) {
    HostMachine& host = add_host();
    GuestMachine& guest = add_guest(host);
    internet.drops = [&](const Internet::Packet& packet) { return packet.sender != &hub && packet.to != hub.place.v4; };
    ASSERT_EQ(guest.outcome(), Reason::none);
    internet.run_for(4s);
    ASSERT_EQ(guest.client().path(), Path::relayed);
    guest.take_longest_gap();
    const client::ClientStats before = guest.client().stats();

    internet.drops = {};
    ASSERT_TRUE(goes(guest, Path::direct, 10s));
    internet.run_for(3s);
    EXPECT_LE(guest.take_longest_gap(), 35ms);
    EXPECT_EQ(guest.client().stats().corrections, before.corrections);
    EXPECT_EQ(guest.client().stats().clock_jumps, before.clock_jumps);
    EXPECT_LT(guest.client().stats().round_trip, before.round_trip - 60ms);
}

TEST_F(Traversal, ALongerPathByTheRelayIsNotTakenForAQueue) {
    hub.delay = 50ms;
    HostMachine& host = add_host();
    GuestMachine& guest = add_guest(host);
    ASSERT_TRUE(goes(guest, Path::direct, 5s));
    internet.run_for(6s);
    internet.drops = [&](const Internet::Packet& packet) { return packet.sender != &hub && packet.to != hub.place.v4; };
    internet.run_for(1500ms);

    const std::uint64_t before = guest.client().stats().snapshots;
    internet.run_for(3s);
    EXPECT_GE(guest.client().stats().snapshots - before, 89U);
}

TEST_F(Traversal, NeighboursMeetOnTheirLanWhenTheRouterHasNoHairpin) {
    Router& home = internet.add_home({.kind = symmetric, .hairpin = false});
    GuestMachine& guest = add_guest(home, add_host(home));
    ASSERT_TRUE(goes(guest, Path::direct));
    internet.run_for(3s);
    EXPECT_LT(guest.client().stats().round_trip, 20ms);
}

TEST_F(Traversal, NeighboursWhoCannotReachOneAnotherStayOnTheRelay) {
    Router& home = internet.add_home({.hairpin = false});
    HostMachine& host = add_host(home);
    internet.drops = [&](const Internet::Packet& packet) { return packet.to == host.place.v4; };
    GuestMachine& guest = add_guest(home, host);
    EXPECT_EQ(guest.outcome(), Reason::none);
    EXPECT_FALSE(goes(guest, Path::direct));
}

TEST_F(Traversal, AnotherServerAtTheHostsAddressIsNotMovedTo) {
    auto& bystander = internet.add<HostMachine>(nullptr, hub);
    HostMachine& host = add_host(internet.add_home({symmetric}), {.public_addresses = {bystander.place.v4}});
    GuestMachine& guest = add_guest(host);
    int probes = 0;
    internet.drops = [&](const Internet::Packet& packet) {
        probes += packet.to == bystander.place.v4 && packet.sender == &guest ? 1 : 0;
        return false;
    };
    ASSERT_EQ(guest.outcome(), Reason::none);
    internet.run_for(3s);
    EXPECT_GT(probes, 0);
    EXPECT_LE(guest.take_longest_gap(), 35ms);
    EXPECT_EQ(guest.client().path(), Path::relayed);
}

TEST_F(Traversal, IPv6GoesDirectThroughTwoFirewallsWhereIPv4Cannot) {
    const RouterConfig config{.kind = symmetric, .ipv6 = true};
    HostMachine& host = add_host(internet.add_home(config));
    Router& home = internet.add_home(config);
    EXPECT_TRUE(goes(add_guest(home, host), Path::direct));

    // A ban of the address that the host is shown must keep them out.
    internet.run_for(1s);
    host.ban(host.core->report().rooms.at(0).players.at(0).address.ip);
    EXPECT_EQ(add_guest(home, host).outcome(), Reason::banned);
}

TEST_F(Traversal, AnIdleHostHoldsItsRouterOpen) {
    HostMachine& host = add_host(internet.add_home({.mapping_lifetime = 15s}));
    const auto address = host.registrar().registration().address;
    internet.run_for(2min);
    EXPECT_EQ(host.registrar().registration().address, address);
    EXPECT_TRUE(goes(add_guest(host), Path::direct, 1500ms));
}

TEST_F(Traversal, ADirectGameNeedsNoDirectoryEvenAfterABlackout) {
    HostMachine& host = add_host();
    GuestMachine& guest = add_guest(host);
    ASSERT_TRUE(goes(guest, Path::direct));
    internet.run_for(1s);
    guest.take_longest_gap();
    hub.is_off = true;
    internet.run_for(1min);
    EXPECT_LE(guest.take_longest_gap(), 35ms);
    EXPECT_EQ(host.registrar().registration().problem, directory::Problem::unreachable);

    for (int blackout = 0; blackout < 3; ++blackout) {
        internet.loss_percent = 100;
        internet.run_for(2s);
        internet.loss_percent = 0;
        internet.run_for(2s);
        EXPECT_LT(guest.take_longest_gap(), 2500ms);
        EXPECT_EQ(guest.client().path(), Path::direct);
    }
}

TEST_F(Traversal, APathThatAnswersProbesButCarriesNoGameIsTriedLessAndLess) {
    HostMachine& host = add_host();
    GuestMachine& guest = add_guest(host);
    internet.drops = [&](const Internet::Packet& packet) {
        return packet.sender == &guest && packet.to != hub.place.v4 && net::belongs_to_connection(packet.bytes);
    };
    ASSERT_EQ(guest.outcome(), Reason::none);
    const std::uint64_t before = guest.client().stats().round_trips;
    internet.run_for(1min);
    EXPECT_GT(guest.client().stats().round_trips - before, 60U * 20U);
}

TEST_F(Traversal, WithNoRelayTheHandshakeGoesDirectOrTheCauseIsNamed) {
    hub.policy.limits.relay_bytes_per_second = 0;
    hub.apply_policy();
    HostMachine& host = add_host();
    GuestMachine& lucky = add_guest(host);
    EXPECT_EQ(lucky.outcome(), Reason::none);
    EXPECT_EQ(lucky.client().path(), Path::direct);
    EXPECT_EQ(add_guest(internet.add_home({symmetric}), host).outcome(), Reason::no_path);
    EXPECT_EQ(hub.report().counters.datagrams_relayed, 0U);
}

TEST_F(Traversal, RelayOnlyOnEitherSideKeepsTheTwoApart) {
    for (const bool host_hides : {true, false}) {
        const RouterConfig open{.kind = full_cone, .ipv6 = true};
        HostMachine& host = add_host(internet.add_home(open), {.relay_only = host_hides});
        GuestMachine& guest = add_guest(internet.add_home(open), host);
        guest.options.relay_only = !host_hides;
        int elsewhere = 0;
        internet.drops = [&](const Internet::Packet& packet) {
            elsewhere += packet.sender != &hub && packet.to != hub.place.v4 ? 1 : 0;
            return false;
        };
        ASSERT_EQ(guest.outcome(), Reason::none);
        internet.run_for(10s);
        EXPECT_EQ(elsewhere, 0);
        EXPECT_EQ(guest.client().path(), Path::relayed);
        EXPECT_EQ(host.addresses_of_joiners().at(0) == guest.place.home->public_ip(), host_hides);
        internet.drops = {};
    }
}

TEST_F(Traversal, TheLargestDatagramsOfAConnectionFitThroughTheRelay) {
    HostMachine& host = add_host();
    GuestMachine& guest = add_guest(host);
    guest.options.relay_only = true;
    ASSERT_EQ(guest.outcome(), Reason::none);
    std::size_t largest = 0;
    internet.drops = [&](const Internet::Packet& packet) {
        largest = std::max(largest, packet.bytes.size());
        return false;
    };
    for (int line = 0; line < 20; ++line) host.core->command(server::Announce{std::string(200, 'a')});
    internet.run_for(1s);
    EXPECT_GT(largest, 1050U);
    EXPECT_GE(guest.client().take_notices().size(), 20U);
}

}  // namespace
}  // namespace scrump::test
