#include "server/ops/admin/console.hpp"

#include <gmock/gmock.h>

#include "server/ops/admin/chat_commands.hpp"
#include "server/ops/storage/database.hpp"
#include "shared/game/level.hpp"
#include "tests/server/ops/logging/captured_log.hpp"
#include "tests/support/ascii_arena.hpp"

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

    /// What the first player is told when they type this.
    std::string type(const std::string& text) {
        run_typed_command(console, {0, room.players.at(0), text});
        loop.run();
        std::string told;
        std::erase_if(commands, [&](const Command& command) {
            const auto* line = std::get_if<Announce>(&command);
            if (line != nullptr && line->to == room.players[0].key) told += line->text;
            return line != nullptr;
        });
        return told;
    }

    void leave(std::size_t index) {
        console.moderation().note({0, room.players.at(index)});
        room.players.erase(room.players.begin() + static_cast<std::ptrdiff_t>(index));
    }

    std::optional<net::Time> banned_until(char digit, const std::string& address = "198.51.100.1") const {
        return access.value().bans.covers_until(platform::now(),
                                                {.key = key(digit), .address = {*net::parse_ip(address)}});
    }

    RoomStatus room;
    bool ticking = true;
    std::vector<Command> commands;
    std::optional<Access> access;
    std::shared_ptr<const server::Setup> setup = std::make_shared<const server::Setup>(
        ServerConfig{.rooms = {{.rotation = {ascii_arena({" S ", "###"})}}}}, net::Time{});
    ScratchFolder folder;
    CapturedLog log;
    DatabaseWriter writer{folder / "scrump.db", *log};
    DataFolder data_folder{folder / ""};
    platform::EventLoop loop;
    Console console{loop,
                    {.observe = [this] { return ticking ? std::optional(Overview{.game = {{room}}}) : std::nullopt; },
                     .command =
                         [this](const Command& command) {
                             commands.push_back(command);
                             if (std::holds_alternative<Announce>(command)) loop.post([this] { loop.stop(); });
                         },
                     .set_access = [this](const Access& latest) { access = latest; },
                     .setup = [this] { return setup; },
                     .gateways = [] { return std::vector{net::Ip::v4(172, 18, 0, 1)}; }},
                    {},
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
    EXPECT_EQ(banned_until('a'), net::Time::max());
    EXPECT_FALSE(banned_until('b', "192.0.2.1"));

    room.players.clear();
    EXPECT_EQ(run({"unban", "Crow"}).exit_status, 0);
    EXPECT_FALSE(banned_until('a'));
    EXPECT_EQ(run({"unban", "Crow"}).exit_status, 1);
}

TEST_F(AdminConsole, AnAddressIsOneBanHoweverItIsSpelt) {
    add('a', "A", 1);
    add('b', "B", 2);
    run({"ban", "::ffff:192.0.2.1"});
    EXPECT_THAT(kicked(), ElementsAre(key('a')));
    EXPECT_EQ(run({"unban", "192.0.2.1"}).exit_status, 0);
    EXPECT_FALSE(banned_until('a', "192.0.2.1"));
}

TEST_F(AdminConsole, AnAddressThatIsAlsoANameOrIsSharedOrIsDockersProxyIsBannedOnlyWhenConfirmed) {
    add('a', "A", 1);
    add('b', "192.0.2.20", 2);
    add('c', "C", 1);
    EXPECT_THAT(run({"ban", "192.0.2.20"}).text, HasSubstr(std::string(64, 'b')));
    EXPECT_THAT(run({"ban", "192.0.2.1"}).text, HasSubstr("2 people"));
    EXPECT_THAT(run({"ban", "172.18.0.1"}).text, HasSubstr("gateway"));
    EXPECT_FALSE(access);
    EXPECT_THAT(commands, IsEmpty());

    EXPECT_EQ(ask({.words = {"ban", "192.0.2.1"}, .confirmed = true}).exit_status, 0);
    EXPECT_THAT(kicked(), ElementsAre(key('a'), key('c')));
}

TEST_F(AdminConsole, ALengthAmongTheReasonIsNotTakenForAnEndlessBan) {
    for (const char* reason :
         {"1h spam", "spam 30m", "for 2 days", "1.5h", "7D", "30", "An hour", "two weeks, for spam"}) {
        EXPECT_THAT(run({"ban", "192.0.2.7", reason}).text, HasSubstr("--for")) << reason;
    }
    EXPECT_FALSE(access);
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
    access = AccessLists{.bans = Database(folder / "scrump.db").bans()}.in_force();
    EXPECT_GT(banned_until('a', "192.0.2.7"), platform::now() + std::chrono::minutes{50});
    EXPECT_LT(banned_until('a', "192.0.2.7"), platform::now() + std::chrono::minutes{61});
}

TEST_F(AdminConsole, BansAKeyThatIsNotHere) {
    EXPECT_EQ(run({"ban", std::string(64, 'D')}).exit_status, 0);
    EXPECT_TRUE(banned_until('d'));
}

TEST_F(AdminConsole, BansARangeAndAsksFirstIfItIsVast) {
    add('a', "A", 1);
    add('b', "B", 200);
    EXPECT_THAT(run({"ban", "64.0.0.0/2"}).text, HasSubstr("--yes"));
    EXPECT_THAT(run({"ban", "192.0.2.9/25"}).text, HasSubstr("192.0.2.0/25"));
    EXPECT_THAT(kicked(), ElementsAre(key('a')));
    EXPECT_TRUE(banned_until('c', "192.0.2.127"));
    EXPECT_THAT(run({"ban", "2001:db8::7"}).text, HasSubstr("2001:db8::/64"));
    EXPECT_EQ(run({"unban", "2001:db8::8"}).exit_status, 0);
    EXPECT_FALSE(banned_until('c', "2001:db8::7"));
}

TEST_F(AdminConsole, ActsOnSomeoneWhoHasJustLeftUnlessAnotherHasTakenTheirName) {
    add('a', "Crow", 1);
    leave(0);
    EXPECT_THAT(run({"recent"}).text, HasSubstr("192.0.2.1:5000"));
    EXPECT_EQ(run({"mute", "crow"}).exit_status, 0);
    add('b', "Crow", 2);
    EXPECT_THAT(run({"ban", "Crow"}).text, HasSubstr("who has left"));
    EXPECT_FALSE(access);
    EXPECT_EQ(run({"ban", "aaaaaaaa"}).exit_status, 0);
    EXPECT_TRUE(banned_until('a'));
}

TEST_F(AdminConsole, TheAllowListIsStoredAndHoldsOnlyWhileItIsOn) {
    EXPECT_THAT(run({"allow", std::string(64, 'a'), "Ash"}).text, HasSubstr("is off"));
    EXPECT_FALSE(access.value().allowed);
    console.moderation().take_files({.allow_list_is_on = true});
    EXPECT_TRUE(access.value().allowed.value().covers_until({}, {.key = key('a')}));
    EXPECT_EQ(Database(folder / "scrump.db").allowed().size(), 1U);
    EXPECT_EQ(run({"disallow", "Ash"}).exit_status, 0);
    EXPECT_FALSE(access.value().allowed.value().covers_until({}, {.key = key('a')}));
}

TEST_F(AdminConsole, ABanFileAsNotepadSavesItSendsItsPlayersAwayAndCannotBeLiftedByCommand) {
    add('a', "A", 1);
    add('b', "B", 2);
    const auto file = folder.write("bans.txt", "\xEF\xBB\xBF# spam\r\n\r\n 192.0.2.1\t\u00A0# Crow\r\n2001:db8::/32");
    EXPECT_EQ(console.moderation().take_files(read_access_files(file, "", false)), 1);
    EXPECT_THAT(kicked(), ElementsAre(key('a')));
    EXPECT_THAT(run({"bans"}).text, HasSubstr("bans.txt:4"));
    EXPECT_THAT(run({"unban", "192.0.2.1"}).text, HasSubstr("comes from a file"));
    EXPECT_THAT([&] { read_access_files(folder.write("two.txt", "\n192.0.2.1 192.0.2.2"), "", false); },
                testing::ThrowsMessage<std::runtime_error>(HasSubstr("two.txt:2")));
}

TEST_F(AdminConsole, APlayerHasNoCommandButHelp) {
    add('a', "A", 1);
    add('b', "B", 2);
    for (const char* line : {"kick B", "ban B ever", "mute B", "map grove", "who", "nonsense"}) {
        EXPECT_THAT(type(line), HasSubstr("no such command")) << line;
    }
    EXPECT_THAT(commands, IsEmpty());
    EXPECT_THAT(type("help"), testing::AllOf(HasSubstr(std::string(64, 'a')), testing::Not(HasSubstr("/kick"))));
}

TEST_F(AdminConsole, AModeratorActsOnPlayersByTheirWholeNames) {
    add('a', "Mod", 1);
    add('b', "Big", 2);
    add('c', "Big Ash", 3);
    room.players[0].role = Role::moderator;
    EXPECT_EQ(type("KICK big ash too loud"), "Kicked \"Big Ash\".");
    EXPECT_THAT(kicked(), ElementsAre(key('c')));
    EXPECT_EQ(std::get<Kick>(commands[0]).ending.detail, "too loud");
    EXPECT_THAT(type("ban Big"), HasSubstr("Type /ban PLAYER"));
    EXPECT_THAT(type("ban Big spam"), HasSubstr("length"));
    EXPECT_THAT(type("ban Big 1h spam"), HasSubstr("Banned"));
    EXPECT_LT(banned_until('b').value(), net::Time::max());

    commands.clear();
    EXPECT_THAT(type("map Clearing"), HasSubstr("Changed room 0"));
    EXPECT_EQ(std::get<ChangeMap>(commands.at(0)).map->level->arena.name, "clearing");
}

TEST_F(AdminConsole, NoOtherNameDrawsACommandAwayFromItsPlayer) {
    add('a', "Mod", 1);
    add('b', "Al", 2);
    add('c', "Alisa", 3);
    add('d', "Al 1h", 4);
    room.players[0].role = Role::moderator;
    type("kick Al is a");
    type("ban Al 1h spam");
    EXPECT_THAT(kicked(), ElementsAre(key('b'), key('b')));
    EXPECT_EQ(run({"unban", "al"}).exit_status, 0);
}

TEST_F(AdminConsole, AModeratorHasNoneOfTheAdminsPowers) {
    add('a', "Mod", 1);
    add('b', "Peer", 2);
    add('c', "Crow", 3);
    room.players[0].role = room.players[1].role = Role::moderator;
    run({"ban", "Crow"});
    leave(2);
    commands.clear();
    for (const char* line :
         {"players", "recent", "bans", "unban Crow", "drain", "reload", "backup", "say hi", "allow Crow"}) {
        EXPECT_THAT(type(line), HasSubstr("no such command")) << line;
    }
    EXPECT_THAT(type("kick Peer"), HasSubstr("a moderator too"));
    EXPECT_THAT(type("ban " + std::string(64, 'b') + " ever"), HasSubstr("a moderator too"));
    EXPECT_THAT(type("ban 192.0.2.0/24 ever"), HasSubstr("no player"));
    EXPECT_THAT(type("ban Crow 1s"), HasSubstr("already"));
    EXPECT_THAT(type("map /etc/passwd"), HasSubstr("there is no map"));
    EXPECT_THAT(type("who"), testing::AllOf(HasSubstr("cccccccc (gone)"), testing::Not(HasSubstr("192.0.2"))));
    EXPECT_THAT(commands, IsEmpty());
    EXPECT_EQ(banned_until('c'), net::Time::max());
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
    EXPECT_FALSE(access);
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
