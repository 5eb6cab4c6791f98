#include "client/desktop/network/server_search.hpp"

#include <gmock/gmock.h>

#include "shared/protocol/version.hpp"

namespace scrump::desktop {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class ListedServers : public testing::Test {
protected:
    directory::Listing& add(const std::string& name, int people, int ping_ms, const std::string& mode = "teams",
                            const std::string& map = "orchard") {
        const directory::Description about{.name = name,
                                           .protocol = protocol::protocol_version,
                                           .mode = mode,
                                           .map = map,
                                           .people = people,
                                           .capacity = 16};
        const net::PublicKey key{{static_cast<std::uint8_t>(servers.size())}};
        servers.emplace_back(directory::Listing{.key = key, .description = about, .round_trip_ms = ping_ms},
                             net::Address{"directory.example"}, 0);
        return servers.back().listing;
    }

    std::vector<std::string> found(const ServerSearch& search) const {
        std::vector<std::string> names;
        for (const std::size_t index : search_servers(servers, search))
            names.push_back(servers[index].description().name);
        return names;
    }

    std::vector<std::string> choices() const {
        std::vector<std::string> names;
        for (const PublicServer& server : quick_play_choices(servers)) names.push_back(server.description().name);
        return names;
    }

    std::vector<PublicServer> servers;
};

TEST_F(ListedServers, QuickPlayGoesByPeopleAndThenPingAndBotsCountForNothing) {
    add("bots only", 0, 1).description.bots = 16;
    add("far", 3, 90);
    add("near", 3, 20);
    add("busy", 9, 150);
    EXPECT_THAT(choices(), ElementsAre("busy", "near", "far", "bots only"));
}

TEST_F(ListedServers, QuickPlaySkipsOtherVersionsAndFullAndPasswordedServers) {
    add("older", 5, 1).description.protocol = protocol::protocol_version - 1;
    add("newer", 5, 1).description.protocol = protocol::protocol_version + 1;
    add("full", 16, 1);
    add("locked", 5, 1).description.needs_password = true;
    EXPECT_THAT(choices(), IsEmpty());
    add("one place left", 15, 300);
    EXPECT_THAT(choices(), ElementsAre("one place left"));
}

TEST_F(ListedServers, QuickPlayTriesOnlyTheBestFewOfALongList) {
    for (int number = 10'000; number > 0; --number) add(std::to_string(number), 1, number);
    EXPECT_THAT(choices(), ElementsAre("1", "2", "3", "4", "5", "6", "7", "8"));
}

TEST_F(ListedServers, APingIsEstimatedByWayOfTheDirectory) {
    const PublicServer server{{.round_trip_ms = 30}, {"directory.example"}, 12};
    EXPECT_EQ(server.ping_ms, 42);
    EXPECT_FALSE(server.ping_is_measured);
}

TEST_F(ListedServers, EachOrderSortsByItsColumnAndOtherVersionsComeLast) {
    add("Aardvark", 16, 1, "a", "a").description.protocol = 99;
    add("cherry", 5, 30, "teams", "frost");
    add("Écurie", 1, 10, "teams", "clearing");
    add("Birch", 3, 20, "free-for-all", "grove");
    using enum ServerOrder;
    EXPECT_THAT(found({.order = people}), ElementsAre("cherry", "Birch", "Écurie", "Aardvark"));
    EXPECT_THAT(found({.order = ping}), ElementsAre("Écurie", "Birch", "cherry", "Aardvark"));
    EXPECT_THAT(found({.order = name}), ElementsAre("Birch", "cherry", "Écurie", "Aardvark"));
    EXPECT_THAT(found({.order = mode}), ElementsAre("Birch", "cherry", "Écurie", "Aardvark"));
    EXPECT_THAT(found({.order = map}), ElementsAre("Écurie", "cherry", "Birch", "Aardvark"));
}

TEST_F(ListedServers, ASearchWantsEveryWordAndIgnoresCaseAndAccents) {
    add("Zoë's САД", 2, 1, "teams", "frost");
    add("Zoe too", 1, 1, "free-for-all", "grove");
    EXPECT_THAT(found({.words = " ZOE "}), ElementsAre("Zoë's САД", "Zoe too"));
    EXPECT_THAT(found({.words = "сад"}), ElementsAre("Zoë's САД"));
    EXPECT_THAT(found({.words = "grove zoë"}), ElementsAre("Zoe too"));
    EXPECT_THAT(found({.words = "teams grove"}), IsEmpty());
}

TEST_F(ListedServers, EachFilterHidesOnlyItsOwnKind) {
    add("full", 16, 1);
    add("locked", 4, 1).description.needs_password = true;
    add("verified", 3, 1, "free-for-all").verified = true;
    add("empty", 0, 1).description.bots = 8;
    add("other", 1, 1).description.protocol = 99;
    EXPECT_THAT(found({.filters = {.mode = "teams"}}), ElementsAre("full", "locked", "empty", "other"));
    EXPECT_THAT(found({.filters = {.hide_empty = true}}), ElementsAre("full", "locked", "verified", "other"));
    EXPECT_THAT(found({.filters = {.hide_full = true}}), ElementsAre("locked", "verified", "empty", "other"));
    EXPECT_THAT(found({.filters = {.hide_passworded = true}}), ElementsAre("full", "verified", "empty", "other"));
    EXPECT_THAT(found({.filters = {.hide_other_versions = true}}), ElementsAre("full", "locked", "verified", "empty"));
    EXPECT_THAT(found({.filters = {.hide_unverified = true}}), ElementsAre("verified"));
}

TEST_F(ListedServers, AFavouriteIsKnownByItsKeyAndNotItsName) {
    add("Club", 9, 1);
    const net::PublicKey key = add("Club", 1, 1).key;
    EXPECT_THAT(search_servers(servers, {.only_keys = std::set{key}}), ElementsAre(1));
    EXPECT_THAT(found({.only_keys = std::set<net::PublicKey>{}}), IsEmpty());
}

}  // namespace
}  // namespace scrump::desktop
