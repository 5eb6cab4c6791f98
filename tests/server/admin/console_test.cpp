#include "server/admin/console.hpp"

#include <gmock/gmock.h>

#include "tests/server/logging/captured_log.hpp"

namespace scrump::server {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

net::PublicKey key(char digit) { return {*net::key_from_hex(std::string(64, digit))}; }

class AdminConsole : public testing::Test {
protected:
    void add(char digit, std::string name, std::uint8_t host) {
        room.players.push_back({.visitor = {key(digit), std::move(name), {net::Ip::v4(192, 0, 2, host), 5000}}});
    }

    AdminReply run(std::vector<std::string> words) { return console.run({std::move(words)}); }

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
    Archive archive{folder / "scrump.db", *log};
    Console console{{.observe = [this] { return ticking ? std::optional(Overview{.game = {{room}}}) : std::nullopt; },
                     .command = [this](const Command& command) { commands.push_back(command); },
                     .set_bans = [this](const Bans& latest) { bans = latest; }},
                    archive,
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
    EXPECT_THAT(bans.keys, ElementsAre(key('a')));
    EXPECT_THAT(bans.addresses, IsEmpty());

    room.players.clear();
    EXPECT_EQ(run({"unban", "Crow"}).exit_status, 0);
    EXPECT_THAT(bans.keys, IsEmpty());
    EXPECT_EQ(run({"unban", "Crow"}).exit_status, 1);
}

TEST_F(AdminConsole, AnAddressIsOneBanHoweverItIsSpeltAndNoNameCanPoseAsIt) {
    add('a', "A", 1);
    add('b', "192.0.2.1", 2);
    add('c', "C", 1);
    run({"ban", "::ffff:192.0.2.1"});
    EXPECT_THAT(kicked(), ElementsAre(key('a'), key('c')));
    EXPECT_EQ(run({"unban", "192.0.2.1"}).exit_status, 0);
    EXPECT_THAT(bans.addresses, IsEmpty());
}

TEST_F(AdminConsole, BansAKeyThatIsNotHere) {
    EXPECT_EQ(run({"ban", std::string(64, 'D')}).exit_status, 0);
    EXPECT_THAT(bans.keys, ElementsAre(key('d')));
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
    const AdminRequest request{{"say", "", "a\n\xff"}, true, "/home"};
    EXPECT_EQ(decode_admin_request(encode(request)), request);
    EXPECT_EQ(decode_admin_request(encode(request) + "cut"), std::nullopt);
    EXPECT_EQ(decode_admin_request("x" + encode(request)), std::nullopt);
    EXPECT_EQ(decode_admin_reply(encode(AdminReply{1, "2 b"})), (AdminReply{1, "2 b"}));
    EXPECT_EQ(decode_admin_reply(""), std::nullopt);
}

}  // namespace
}  // namespace scrump::server
