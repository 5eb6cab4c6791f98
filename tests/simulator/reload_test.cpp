#include <gmock/gmock.h>

#include "tests/simulator/joining_fixture.hpp"

namespace scrump::test {
namespace {

using client::ClientState;
using protocol::Reason;
using testing::HasSubstr;

class RoomsThatDiffer : public JoiningFixture {
protected:
    server::RoomConfig& add_room() { return config.rooms.emplace_back(server::RoomConfig(config.rooms[0])); }
    int room_of_last() { return bed->players.back()->client().match().room; }
};

TEST_F(RoomsThatDiffer, EachHasItsOwnModeMapSizeBotsAndTuning) {
    server::RoomConfig& second = add_room();
    second.rules = {.mode = Mode::teams, .max_players = 2, .first_phase = Phase::playing};
    second.rotation = {empty_yard()};
    second.fill_bots = 2;
    second.tuning.run_speed = 99_fx;
    start({.threads = 2});
    for (const int room : {0, 1}) {
        ASSERT_EQ(join({.room = room}), Reason::none);
        const client::Client& client = bed->players.back()->client();
        EXPECT_EQ(client.match().mode, config.rooms[room].rules.mode);
        EXPECT_EQ(client.level()->arena, config.rooms[room].rotation[0]);
        EXPECT_EQ(client.level()->tuning, config.rooms[room].tuning);
        EXPECT_EQ(std::ssize(client.match().roster), 1 + room);
    }
    EXPECT_EQ(join({.room = 1}), Reason::none);
    EXPECT_EQ(join({.room = 1}), Reason::server_full);
}

TEST_F(RoomsThatDiffer, APasswordOpensOnlyItsOwnRoomsAndNobodySpillsIntoThem) {
    config.rooms[0].rules.max_players = 1;
    add_room().password = "apple";
    add_room().password = "pear";
    config.main_password = "pear";
    start();
    EXPECT_EQ(join(), Reason::none);
    EXPECT_EQ(join(), Reason::server_full);
    EXPECT_EQ(join({.room = 1}), Reason::wrong_password);
    EXPECT_EQ(join({.spectate = true, .room = 1}), Reason::wrong_password);
    EXPECT_EQ(join({.password = "pear", .room = 1}), Reason::wrong_password);
    EXPECT_EQ(join({.password = "pear", .room = 0}), Reason::server_is_open);
    EXPECT_EQ(join({.password = "pear"}), Reason::none);
    EXPECT_EQ(room_of_last(), 2);
    EXPECT_EQ(join({.password = "pear"}), Reason::server_full);
    EXPECT_EQ(join({.password = "apple", .room = 1}), Reason::none);
}

class Reloading : public JoiningFixture {};

TEST_F(Reloading, ChangesTheRulesWithTheNextRoundAndTheRestAtOnce) {
    config.rooms[0].rules.round_seconds = 10;
    start();
    ASSERT_EQ(join(), Reason::none);
    ASSERT_EQ(join(), Reason::none);
    const client::Client& client = bed->players[0]->client();

    server::RoomConfig& room = config.rooms[0];
    room.rules.mode = Mode::teams;
    room.rules.round_seconds = 600;
    room.rotation = {empty_yard()};
    room.tuning.run_speed = 99_fx;
    room.fill_bots = 4;
    room.password = "new";
    config.motd = "Mind the dog";
    host->reload(config);
    bed->run_for(1s);
    EXPECT_EQ(client.match().roster.size(), 4U);
    EXPECT_EQ(client.match().mode, Mode::free_for_all);
    EXPECT_EQ(join(), Reason::wrong_password);

    ASSERT_TRUE(bed->run_until([&] { return client.match().mode == Mode::teams; }));
    bed->run_for(1s);
    EXPECT_EQ(client.level()->arena, room.rotation[0]);
    EXPECT_EQ(client.level()->tuning, room.tuning);
    std::map<std::pair<bool, int>, int> by_kind_and_team;
    for (const auto& [slot, entry] : client.match().roster) ++by_kind_and_team[{entry.bot, entry.team}];
    EXPECT_EQ(by_kind_and_team.size(), 4U) << "each team has a person and a bot";
    for (const auto& event : host->events()) {
        EXPECT_FALSE(std::holds_alternative<server::PlayerLeft>(event));
        if (const auto* ended = std::get_if<server::RoundEnded>(&event)) {
            EXPECT_EQ(std::pair(ended->mode, ended->seconds), std::pair(Mode::free_for_all, 10));
        }
    }
    ASSERT_EQ(join({.password = "new"}), Reason::none);
    EXPECT_THAT(told(*bed->players.back()), HasSubstr("Mind the dog"));
}

TEST_F(Reloading, KeepsTheNumberAndSizeOfRoomsAndLeavesNoneWithAnOldPassword) {
    config.rooms[0].count = 2;
    config.rooms[0].rules.max_players = 1;
    start();
    config.rooms[0].count = 1;
    config.rooms[0].rules.max_players = 8;
    config.rooms[0].password = "new";
    host->reload(config);
    EXPECT_EQ(join({.room = 1}), Reason::wrong_password);
    EXPECT_EQ(join({.password = "new"}), Reason::none);
    EXPECT_EQ(join({.password = "new"}), Reason::none);
    EXPECT_EQ(join({.password = "new"}), Reason::server_full);
}

}  // namespace
}  // namespace scrump::test
