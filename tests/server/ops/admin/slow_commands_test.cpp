#include "server/ops/admin/slow_commands.hpp"

#include <gmock/gmock.h>

#include <future>

#include "server/ops/admin/console.hpp"
#include "tests/server/ops/logging/captured_log.hpp"

namespace scrump::server {
namespace {

/// A console whose map "huge" takes until the test says so.
class SlowConsole : public testing::Test {
protected:
    void give(const std::vector<std::string>& words) {
        console->run({words}, [this, words](const AdminReply& reply) {
            answered.push_back(words.back() + (reply.exit_status == 0 ? "" : " failed"));
            loop.post([this] { loop.stop(); });
        });
    }
    void wait_for_answers(std::size_t count) {
        while (answered.size() < count) loop.run();
    }

    Console::Controls controls() {
        RoomStatus room;
        room.players.push_back({{.name = "Crow"}});
        return {
            .observe = [room] { return Overview{.game = {{room}}}; },
            .command = [this](const Command& command) { commands.push_back(command); },
            .map =
                [loaded = huge_map_loaded.get_future().share()](const std::string& map, const std::filesystem::path&) {
                    if (map == "huge") loaded.wait();
                    if (map == "broken") throw std::runtime_error("broken");
                    return Console::ReadyMap{};
                }};
    }

    std::promise<void> huge_map_loaded;
    std::vector<std::string> answered;
    std::vector<Command> commands;
    ScratchFolder scratch;
    DataFolder folder{scratch.path()};
    CapturedLog log;
    DatabaseWriter writer{folder.database_file(), *log};
    platform::EventLoop loop;
    std::optional<Console> console{std::in_place, loop, controls(), folder, writer, *log};
};

TEST_F(SlowConsole, ASlowCommandHoldsUpOnlyLaterOnesOfItsName) {
    for (const char* map : {"huge", "broken", "orchard"}) give({"map", map});
    give({"kick", "Crow"});
    give({"health"});
    give({"backup"});
    wait_for_answers(3);
    EXPECT_THAT(answered, testing::ElementsAre("Crow", "health", "backup"));

    huge_map_loaded.set_value();
    wait_for_answers(6);
    EXPECT_THAT(answered, testing::ElementsAre("Crow", "health", "backup", "huge", "broken failed", "orchard"));
}

TEST_F(SlowConsole, KickAndHealthAnswerDuringABackup) {
    std::promise<void> disk_answers;
    writer.start([answers = disk_answers.get_future().share()](Database&) {
        answers.wait();
        return true;
    });
    give({"backup"});
    give({"kick", "Crow"});
    give({"health"});
    EXPECT_THAT(answered, testing::ElementsAre("Crow", "health"));
    disk_answers.set_value();
    wait_for_answers(3);
    EXPECT_EQ(answered.back(), "backup");
}

TEST_F(SlowConsole, AStopDoesNotWaitForASlowCommandWhichThenHasNoEffect) {
    give({"map", "huge"});
    console.reset();
    EXPECT_TRUE(SlowCommands::has_abandoned_work());
    huge_map_loaded.set_value();
    loop.post([this] { loop.stop(); });
    loop.run();
    EXPECT_THAT(commands, testing::IsEmpty());
}

TEST_F(SlowConsole, OnlySoManyMayWait) {
    for (std::size_t count = 0; count < SlowCommands::max_waiting + 2; ++count) give({"map", "huge"});
    EXPECT_THAT(answered, testing::ElementsAre("huge failed"));
    huge_map_loaded.set_value();
    wait_for_answers(SlowCommands::max_waiting + 2);
}

}  // namespace
}  // namespace scrump::server
