#include "server/directory/core/guest_tag.hpp"
#include "tests/simulator/internet/internet_fixture.hpp"

namespace scrump::test {
namespace {

using directory::Meet;
using directory::Met;
using directory::Problem;

class TheDirectory : public InternetFixture {
protected:
    CallerMachine& add_registered() {
        CallerMachine& host = add_caller();
        EXPECT_EQ(host.refusal_of(host.registration()), Problem::none);
        return host;
    }

    static net::Ticket meet(CallerMachine& guest, const CallerMachine& host) {
        return std::get<Met>(guest.ask(Meet{host.lookup()})).ticket;
    }

    /// Each is 1,000 bytes with all its headers.
    void send(CallerMachine& from, net::Ticket ticket, int count) {
        net::Endpoint by_relay = hub.place.v4;
        by_relay.ticket = ticket;
        const net::Bytes datagram(1000 - net::ip_and_udp_header_bytes - net::relay_header_bytes, 16);
        for (int sent = 0; sent < count; ++sent) net::send_to(from, {by_relay}, datagram);
    }

    /// How many of `count` datagrams get from one to the other.
    std::size_t relay(CallerMachine& from, CallerMachine& to, net::Ticket ticket, int count) {
        to.relayed.clear();
        send(from, ticket, count);
        internet.run_for(100ms);
        return to.relayed.size();
    }
};

TEST_F(TheDirectory, RelaysOnlyBetweenTheTwoAddressesOfATicket) {
    CallerMachine& host = add_registered();
    CallerMachine& guest = add_caller();
    CallerMachine& other_guest = add_caller();
    const net::Ticket ticket = meet(guest, host);
    meet(other_guest, host);
    EXPECT_EQ(relay(guest, host, ticket, 1), 1U);
    EXPECT_EQ(relay(host, guest, ticket, 1), 1U);
    EXPECT_EQ(relay(other_guest, host, ticket, 1), 0U);
    EXPECT_EQ(relay(guest, host, ticket + 1, 1), 0U);
    EXPECT_EQ(hub.report().counters.datagrams_relayed, 2U);
}

TEST_F(TheDirectory, LimitsEachGuestsRateInEachDirection) {
    hub.policy.limits.relay_bytes_per_second_each = 8000;
    hub.apply_policy();
    CallerMachine& host = add_registered();
    CallerMachine& guest = add_caller();
    CallerMachine& other = add_caller();
    const net::Ticket ticket = meet(guest, host);
    const net::Ticket others_ticket = meet(other, host);
    EXPECT_EQ(relay(guest, host, ticket, 600), 8U);
    EXPECT_EQ(relay(host, guest, ticket, 600), 512U);
    internet.run_for(900ms);
    EXPECT_EQ(relay(host, guest, ticket, 600), 8U);
    EXPECT_EQ(relay(other, host, others_ticket, 5), 5U);
}

TEST_F(TheDirectory, LimitsTheWholeRelayBySecondAndByDay) {
    hub.policy.limits.relay_bytes_per_second = 40'000;
    hub.policy.limits.relay_bytes_per_day = 100'000;
    hub.apply_policy();
    CallerMachine& host = add_registered();
    std::vector<net::Ticket> tickets(8);
    for (net::Ticket& ticket : tickets) ticket = meet(add_caller(), host);
    for (const std::uint64_t expected : {40U, 80U, 100U, 100U}) {
        for (const net::Ticket ticket : tickets) send(host, ticket, 10);
        internet.run_for(1100ms);
        EXPECT_EQ(hub.report().counters.datagrams_relayed, expected);
    }
    EXPECT_FALSE(std::get<Met>(add_caller().ask(Meet{host.lookup()})).may_relay);
}

TEST_F(TheDirectory, OneAddressGetsAQuarterOfTheRelayHoweverManyTicketsItTakes) {
    hub.policy.limits.relay_bytes_per_second = 40'000;
    hub.policy.limits.relay_bytes_per_day = 100'000;
    hub.apply_policy();
    CallerMachine& host = add_registered();
    Router& home = internet.add_home();
    for (const std::size_t expected : {10U, 10U, 5U, 0U}) {
        CallerMachine& guest = add_caller(&home);
        EXPECT_EQ(relay(host, guest, meet(guest, host), 50), expected);
        guest.link.tell(directory::Unregister{});
        internet.run_for(3s);
    }
    CallerMachine& other = add_caller();
    EXPECT_EQ(relay(host, other, meet(other, host), 50), 10U);
}

TEST_F(TheDirectory, OneAddressCannotTakeMoreThanHalfTheTickets) {
    hub.policy.limits.guests = 6;
    hub.policy.limits.guests_per_address = 1;
    hub.apply_policy();
    const Meet request{add_registered().lookup()};
    Router& crowd = internet.add_home();
    for (int count = 0; count < 3; ++count) EXPECT_EQ(add_caller(&crowd).refusal_of(request), Problem::none);
    EXPECT_EQ(add_caller(&crowd).refusal_of(request), Problem::full);
    for (int count = 0; count < 3; ++count) EXPECT_EQ(add_caller().refusal_of(request), Problem::none);
    EXPECT_EQ(add_caller().refusal_of(request), Problem::full);
}

TEST_F(TheDirectory, ForgetsWhoeverGoesSilentOrLeaves) {
    HostMachine& host = add_host();
    GuestMachine& leaver = add_guest(host);
    GuestMachine& crasher = add_guest(host);
    internet.run_for(2s);
    ASSERT_EQ(hub.report().guests, 2U);
    leaver.client().leave();
    crasher.is_off = true;
    internet.run_for(100ms);
    EXPECT_EQ(hub.report().guests, 1U);
    internet.run_for(33s);
    EXPECT_EQ(hub.report().guests, 0U);
    host.is_off = true;
    internet.run_for(33s);
    EXPECT_EQ(hub.report().servers + hub.report().sessions, 0U);
}

TEST_F(TheDirectory, AnswersAFewGuessesASecondFromOneAddress) {
    CallerMachine& host = add_registered();
    internet.run_for(6s);
    CallerMachine& guesser = add_caller();
    int answered = 0;
    directory::Lookup guess = 0;
    for (const net::Time end = internet.now() + 5s; internet.now() < end;) {
        answered += guesser.refusal_of(Meet{++guess}) == Problem::no_such_invite ? 1 : 0;
    }
    EXPECT_GT(guess, 70U);
    EXPECT_LE(answered, 8 + 5 * 3);
    EXPECT_EQ(add_caller().refusal_of(Meet{host.lookup()}), Problem::none);
}

TEST_F(TheDirectory, CapsServersForEachAddressButNotVerifiedOnes) {
    hub.policy.limits.servers_per_address = 2;
    hub.policy.limits.servers = 3;
    hub.apply_policy();
    const auto refusal = [](CallerMachine& host) { return host.refusal_of(host.registration()); };
    Router& home = internet.add_home();
    CallerMachine& first = add_caller(&home);
    EXPECT_EQ(refusal(first), Problem::none);
    EXPECT_EQ(refusal(add_caller(&home)), Problem::none);
    CallerMachine& third = add_caller(&home);
    EXPECT_EQ(refusal(third), Problem::too_many_servers);
    EXPECT_EQ(refusal(first), Problem::none);
    EXPECT_EQ(refusal(add_caller()), Problem::none);
    EXPECT_EQ(refusal(add_caller()), Problem::full);

    hub.policy.verified = {third.key.public_key};
    hub.apply_policy();
    EXPECT_TRUE(std::get<directory::Registered>(third.ask(third.registration())).verified);
}

TEST(NetworkCounts, AnIPv6CustomerIsOneAddressAndASiteIsFour) {
    directory::NetworkCounts counts;
    counts.add(*net::parse_ip("2001:db8:1:1::1"));
    EXPECT_FALSE(counts.has_room(*net::parse_ip("2001:db8:1:1::2"), 1));
    for (const char* address : {"2001:db8:1:2::1", "2001:db8:1:3::1", "2001:db8:1:4::1"}) {
        EXPECT_TRUE(counts.has_room(*net::parse_ip(address), 1));
        counts.add(*net::parse_ip(address));
    }
    EXPECT_FALSE(counts.has_room(*net::parse_ip("2001:db8:1:5::1"), 1));
    EXPECT_TRUE(counts.has_room(*net::parse_ip("2001:db8:2:5::1"), 1));
    counts.remove(*net::parse_ip("2001:db8:1:1::1"));
    EXPECT_TRUE(counts.has_room(*net::parse_ip("2001:db8:1:5::1"), 1));
}

TEST(GuestTags, KeepTheNetworksThatAHostsLimitsGoBy) {
    const auto tag = [](const char* address) { return directory::tag_for({1}, {}, {*net::parse_ip(address), 1}).ip; };
    const auto site = [&](const char* address) { return net::IpRange::around(tag(address), 48); };
    EXPECT_EQ(tag("2001:db8:1:1::1"), tag("2001:db8:1:1::2"));
    EXPECT_NE(tag("2001:db8:1:1::1"), tag("2001:db8:1:2::1"));
    EXPECT_EQ(site("2001:db8:1:1::1"), site("2001:db8:1:2::1"));
    EXPECT_NE(site("192.0.2.1"), site("192.0.2.2"));
    EXPECT_TRUE(net::parse_ip_range("100::/8")->contains(tag("192.0.2.1")));
}

TEST_F(TheDirectory, ABanTakesEffectAtOnce) {
    CallerMachine& host = add_registered();
    CallerMachine& guest = add_caller();
    const net::Ticket ticket = meet(guest, host);
    hub.policy.bans.add(net::IpRange::household_of(guest.place.v4.ip));
    hub.apply_policy();
    EXPECT_EQ(relay(guest, host, ticket, 1), 0U);
    EXPECT_EQ(guest.refusal_of(Meet{host.lookup()}), Problem::banned);

    hub.policy.bans.add(host.key.public_key);
    hub.apply_policy();
    EXPECT_EQ(hub.report().servers, 0U);
    EXPECT_EQ(host.refusal_of(host.registration()), Problem::banned);
}

TEST_F(TheDirectory, NobodyTakesOverAnotherServersInvite) {
    CallerMachine& host = add_registered();
    CallerMachine& thief = add_caller();
    EXPECT_EQ(thief.refusal_of(host.registration()), Problem::invite_taken);
    EXPECT_EQ(thief.refusal_of(host.registration(directory::Description{"copy"})), Problem::bad_request);

    // A listed server's invite is known to all, so one who gets in first must give way.
    hub.restart();
    EXPECT_EQ(thief.refusal_of(host.registration()), Problem::none);
    EXPECT_EQ(host.refusal_of(host.registration(directory::Description{"real"})), Problem::none);
    thief.link.tell(directory::Unregister{});
    EXPECT_EQ(std::get<Met>(add_caller().ask(Meet{host.lookup()})).key, host.key.public_key);
}

TEST_F(TheDirectory, GivesPrivateAddressesOnlyToNeighboursAndPunchesOnlyWhereItSawTheGuestOrInIPv6) {
    Router& home = internet.add_home();
    CallerMachine& host = add_caller(&home);
    directory::Register registration = host.registration();
    registration.addresses = {host.place.v4};
    host.ask(registration);
    EXPECT_EQ(std::get<Met>(add_caller(&home).ask(Meet{host.lookup()})).addresses.size(), 2U);

    CallerMachine& stranger = add_caller();
    const net::Endpoint v6{*net::parse_ip("2001:db8::1"), 1};
    const Meet request{
        host.lookup(), {{net::Ip::v4(192, 0, 2, 1), 53}, {*net::parse_ip("fd00::1"), 1}, v6}, false, true};
    EXPECT_EQ(std::get<Met>(stranger.ask(request)).addresses.size(), 1U);
    EXPECT_EQ(std::get<directory::Introduction>(host.messages.back()).addresses, (std::vector{stranger.place.v4, v6}));
}

}  // namespace
}  // namespace scrump::test
