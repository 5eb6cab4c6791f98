#include "server/ops/admin/console.hpp"

#include <gmock/gmock.h>

#include "server/ops/admin/ban_list.hpp"
#include "server/ops/storage/database.hpp"
#include "tests/server/ops/logging/captured_log.hpp"

namespace scrump::server {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

net::PublicKey key(char digit) { return {*net::key_from_hex(std::string(64, digit))}; }

class AdminConsole : public testing::Test {
protected:
    void add(char digit, std::string name, std::uint8_t host) {
        room.players.push_back({{key(digit), std::move(name), {net::Ip::v4(192, 0, 2, host), 5000}}});
    }

    /// Runs the loop until a slow command has been answered.
    AdminReply ask(const AdminRequest& request) {
        AdminReply answer;
        console.run(request, [&](const AdminReply& reply) {
            answer = reply;
            loop.post([this] { loop.stop(); });
        });
        loop.run();
        return answer;
    }

    AdminReply run(std::vector<std::string> words) { return ask({std::move(words)}); }

    std::vector<net::PublicKey> kicked() const {
        std::vector<net::PublicKey> keys;
        keys.reserve(commands.size());
        for (const Command& command : commands) keys.push_back(std::get<Kick>(command).key);
        return keys;
    }

    RoomStatus room;
    bool ticking = true;
    std::vector<Command> commands;
    Bans bans;
    ScratchFolder folder;
    CapturedLog log;
    DatabaseWriter writer{folder / "scrump.db", *log};
    DataFolder data_folder{folder / ""};
    platform::EventLoop loop;
    Console console{loop,
                    {.observe = [this] { return ticking ? std::optional(Overview{.game = {{room}}}) : std::nullopt; },
                     .command = [this](const Command& command) { commands.push_back(command); },
                     .set_bans = [this](const Bans& latest) { bans = latest; },
                     .gateways = [] { return std::vector{net::Ip::v4(172, 18, 0, 1)}; }},
                    data_folder,
                    writer,
                    *log};
};

TEST_F(AdminConsole, RefusesToGuessBetweenPlayers) {
    add('a', "Twin", 1);
    add('b', "Twin", 2);
    add('c', "aaaaaaaa", 3);
    EXPECT_THAT(run({"kick", "Twin"}).text, HasSubstr(std::string(64, 'b')));
    EXPECT_EQ(run({"kick", "aaaaaaaa"}).exit_status, 1);
    EXPECT_EQ(run({"kick", "bbbb"}).exit_status, 1);
    EXPECT_THAT(commands, IsEmpty());
    EXPECT_EQ(run({"kick", std::string(64, 'a')}).exit_status, 0);
    EXPECT_THAT(kicked(), ElementsAre(key('a')));
}

TEST_F(AdminConsole, BanningANameBansTheKeyAndSparesTheHousehold) {
    add('a', "Crow", 1);
    add('b', "Wren", 1);
    EXPECT_EQ(run({"ban", "Crow", "too", "loud"}).exit_status, 0);
    EXPECT_THAT(kicked(), ElementsAre(key('a')));
    EXPECT_EQ(std::get<Kick>(commands[0]).ending.detail, "too loud");
    EXPECT_THAT(bans.keys, ElementsAre(testing::Pair(key('a'), net::Time::max())));
    EXPECT_THAT(bans.addresses, IsEmpty());

    room.players.clear();
    EXPECT_EQ(run({"unban", "Crow"}).exit_status, 0);
    EXPECT_THAT(bans.keys, IsEmpty());
    EXPECT_EQ(run({"unban", "Crow"}).exit_status, 1);
}

TEST_F(AdminConsole, AnAddressIsOneBanHoweverItIsSpelt) {
    add('a', "A", 1);
    add('b', "B", 2);
    run({"ban", "::ffff:192.0.2.1"});
    EXPECT_THAT(kicked(), ElementsAre(key('a')));
    EXPECT_EQ(run({"unban", "192.0.2.1"}).exit_status, 0);
    EXPECT_THAT(bans.addresses, IsEmpty());
}

TEST_F(AdminConsole, AnAddressThatIsAlsoANameOrIsSharedOrIsDockersProxyIsBannedOnlyWhenConfirmed) {
    add('a', "A", 1);
    add('b', "192.0.2.20", 2);
    add('c', "C", 1);
    EXPECT_THAT(run({"ban", "192.0.2.20"}).text, HasSubstr(std::string(64, 'b')));
    EXPECT_THAT(run({"ban", "192.0.2.1"}).text, HasSubstr("2 people"));
    EXPECT_THAT(run({"ban", "172.18.0.1"}).text, HasSubstr("gateway"));
    EXPECT_THAT(bans.addresses, IsEmpty());
    EXPECT_THAT(commands, IsEmpty());

    EXPECT_EQ(ask({.words = {"ban", "192.0.2.1"}, .confirmed = true}).exit_status, 0);
    EXPECT_THAT(kicked(), ElementsAre(key('a'), key('c')));
}

TEST_F(AdminConsole, ALengthAmongTheReasonIsNotTakenForAnEndlessBan) {
    for (const char* reason :
         {"1h spam", "spam 30m", "for 2 days", "1.5h", "7D", "30", "An hour", "two weeks, for spam"}) {
        EXPECT_THAT(run({"ban", "192.0.2.7", reason}).text, HasSubstr("--for")) << reason;
    }
    EXPECT_THAT(bans.addresses, IsEmpty());
    for (const char* reason : {"rule 3", "2 scams", "b0ts", "2nd warning", "a daydreamer", "data day"}) {
        EXPECT_EQ(run({"ban", "192.0.2.7", reason}).exit_status, 0) << reason;
    }
    EXPECT_EQ(ask({.words = {"ban", "192.0.2.7", "afk 10 minutes"}, .ban_length = "ever"}).exit_status, 0);
}

TEST_F(AdminConsole, ABanForATimeEndsThenAcrossRestartsToo) {
    for (const char* bad : {"", "1", "h", "0s", "-1h", "1.5h", "1w", "99999999999999999d"}) {
        EXPECT_EQ(ask({.words = {"ban", "192.0.2.7"}, .ban_length = bad}).exit_status, 2) << bad;
    }
    EXPECT_EQ(ask({.words = {"ban", "192.0.2.7", "spam"}, .ban_length = "1h"}).exit_status, 0);
    writer.close();
    const Bans restarted = in_force(Database(folder / "scrump.db").bans());
    const net::Time now = std::chrono::steady_clock::now();
    EXPECT_TRUE(restarted.cover(now + std::chrono::minutes{50}, {}, net::Ip::v4(192, 0, 2, 7)));
    EXPECT_FALSE(restarted.cover(now + std::chrono::minutes{61}, {}, net::Ip::v4(192, 0, 2, 7)));
}

TEST_F(AdminConsole, BansAKeyThatIsNotHere) {
    EXPECT_EQ(run({"ban", std::string(64, 'D')}).exit_status, 0);
    EXPECT_THAT(bans.keys, ElementsAre(testing::Key(key('d'))));
}

TEST_F(AdminConsole, BadUsageDoesNothing) {
    add('a', "A", 1);
    for (const auto& words : std::vector<std::vector<std::string>>{{},
                                                                   {"reboot"},
                                                                   {"kick"},
                                                                   {"status", "now"},
                                                                   {"say", ""},
                                                                   {"say", "a\nb"},
                                                                   {"say", std::string(201, 'x')},
                                                                   {"ban", "A", "\xff"},
                                                                   {"map", "orchard", "1"},
                                                                   {"drain", "-1"},
                                                                   {"drain", "5s"}}) {
        EXPECT_EQ(run(words).exit_status, 2) << testing::PrintToString(words);
    }
    EXPECT_THAT(commands, IsEmpty());
    EXPECT_THAT(bans.keys, IsEmpty());
}

TEST_F(AdminConsole, HealthFailsWhenTheServerCannotTick) {
    EXPECT_EQ(run({"health"}).exit_status, 0);
    ticking = false;
    EXPECT_EQ(run({"health"}), (AdminReply{1, "the server is unable to tick"}));
}

TEST(AdminMessage, CarriesAnyWordsAndRejectsAnythingElse) {
    const AdminRequest request{{"say", "", "a\n\xff"}, true, "/home", "", true};
    EXPECT_EQ(decode_admin_request(encode(request)), request);
    EXPECT_EQ(decode_admin_request(encode(request) + "cut"), std::nullopt);
    EXPECT_EQ(decode_admin_request("x" + encode(request)), std::nullopt);
    EXPECT_EQ(decode_admin_reply(encode(AdminReply{1, "2 b"})), (AdminReply{1, "2 b"}));
    EXPECT_EQ(decode_admin_reply(""), std::nullopt);
}

}  // namespace
}  // namespace scrump::server
