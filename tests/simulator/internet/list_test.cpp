#include "tests/simulator/internet/internet_fixture.hpp"
#include "tests/simulator/testbed.hpp"

namespace scrump::test {
namespace {

class TheList : public InternetFixture {
protected:
    /// Each has as many people as its number leaves when divided by 16.
    std::vector<CallerMachine*> add_listed(int count, const std::string& name = "server") {
        std::vector<CallerMachine*> hosts;
        for (int number = 0; number < count; ++number) {
            CallerMachine& host = *hosts.emplace_back(&add_caller());
            host.link.ask(internet.now(), host.registration({{.name = name, .people = number % 16, .capacity = 16}}));
        }
        EXPECT_TRUE(internet.run_until([&] { return std::ssize(hub.core->servers()) == count; }));
        return hosts;
    }
};

TEST_F(TheList, HoldsOnlyServersThatAskAndCountsPeopleApartFromBots) {
    add_host();
    HostMachine& host = add_host({.listed = true});
    host.game.name = "<b>Orchard</b>";
    host.game.rooms[0].fill_bots = 5;
    host.restart();
    internet.run_for(500ms);
    add_guest(host);
    add_guest(host).options.bot = true;
    add_guest(host).options.spectate = true;
    internet.run_for(3s);

    const auto listings = list();
    ASSERT_EQ(listings.size(), 1U);
    const directory::Description expected{"<b>Orchard</b>",
                                          protocol::protocol_version,
                                          protocol::own_version().release,
                                          "free-for-all",
                                          empty_yard().name,
                                          1,
                                          4,
                                          16,
                                          false};
    EXPECT_EQ(listings[0].description, expected);
    EXPECT_EQ(listings[0].key, host.game.key.public_key);
    EXPECT_EQ(listings[0].address, host.registrar().registration().address);
    EXPECT_NEAR(listings[0].round_trip_ms, 60, 3);
    EXPECT_EQ(internet.add<GuestMachine>(nullptr, hub, listings[0].code).outcome(), protocol::Reason::none);
}

TEST_F(TheList, HidesARelayOnlyServersAddressAndDropsOneThatDrains) {
    HostMachine& host = add_host({.listed = true, .relay_only = true});
    EXPECT_EQ(list().at(0).address, std::nullopt);
    host.core->command(server::Drain{});
    internet.run_for(1200ms);
    EXPECT_TRUE(list().empty());
    EXPECT_EQ(hub.report().servers, 1U);
}

TEST_F(TheList, TheFirstPageAnswersTheHandshakesLastDatagramAndNoServerIsSentAnything) {
    add_listed(100);
    internet.run_for(100ms);
    const auto& browser = internet.add<BrowserMachine>(nullptr, hub);
    int to_others = 0;
    internet.drops = [&](const Internet::Packet& packet) {
        to_others += packet.sender == &browser && packet.to != hub.place.v4 ? 1 : 0;
        return false;
    };
    constexpr auto round_trip = 60ms;
    ASSERT_TRUE(internet.run_until([&] { return !browser.list.listings().empty(); }, 3 * round_trip + 2ms));
    EXPECT_EQ(browser.list.listings()[0].description.people, 15);
    EXPECT_EQ(browser.list.total(), 100U);
    ASSERT_TRUE(internet.run_until([&] { return browser.list.is_done(); }));
    EXPECT_EQ(to_others, 0);
}

TEST_F(TheList, ComesWholeOverABadLinkWhileServersChangePlaces) {
    std::string longest_name;
    for (int count = 0; count < 48; ++count) longest_name += "\U0001F34E";
    const auto hosts = add_listed(200, longest_name);
    internet.run_for(200ms);
    const auto& browser = internet.add<BrowserMachine>(nullptr, hub);
    ASSERT_TRUE(internet.run_until([&] { return !browser.list.listings().empty(); }));
    int people = 0;
    for (CallerMachine* host : hosts) {
        host->link.ask(internet.now(),
                       host->registration({{.name = longest_name, .people = ++people % 7, .capacity = 16}}));
    }
    internet.loss_percent = 10;
    internet.jitter = 20ms;
    ASSERT_TRUE(internet.run_until([&] { return browser.list.is_done(); }));
    EXPECT_EQ(browser.list.problem(), directory::Problem::none);
    EXPECT_EQ(browser.list.listings().size(), 200U);
    EXPECT_EQ(browser.list.listings().back().description.name, longest_name);
}

TEST_F(TheList, CarriesOtherVersionsAndTheOperatorsMarks) {
    CallerMachine& newer = add_caller();
    newer.ask(newer.registration({{.name = "a\nb", .protocol = 9, .release = "9.0.0", .people = 900, .capacity = 8}}));
    hub.policy.verified = {newer.key.public_key};
    hub.apply_policy();
    const directory::Listing listing = list().at(0);
    EXPECT_TRUE(listing.verified);
    EXPECT_EQ(listing.description.protocol, 9);
    EXPECT_EQ(listing.description.people, 8);
    EXPECT_EQ(listing.description.name, "a\uFFFDb");
}

TEST_F(TheList, SaysWhenTheDirectoryDoesNotAnswer) {
    hub.is_off = true;
    const auto& browser = internet.add<BrowserMachine>(nullptr, hub);
    ASSERT_TRUE(internet.run_until([&] { return browser.list.is_done(); }, 5s));
    EXPECT_EQ(browser.list.problem(), directory::Problem::unreachable);
}

}  // namespace
}  // namespace scrump::test
