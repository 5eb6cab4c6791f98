#include "server/ops/admin/slow_commands.hpp"

#include <gmock/gmock.h>

#include <future>

#include "server/ops/admin/console.hpp"
#include "tests/server/ops/logging/captured_log.hpp"

namespace scrump::server {
namespace {

/// A console whose first reload takes until the test says so, and whose second fails.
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

    Controls controls() {
        RoomStatus room;
        room.players.push_back({{.name = "Crow"}});
        return {.observe = [room] { return Overview{.game = {{room}}}; },
                .command = [this](const Command& command) { commands.push_back(command); },
                .reload = [this, loaded = first_reload_ends.get_future().share()](
                              const Controls::TakeFiles&) -> SlowCommands::Work {
                    return [this, loaded, number = ++reloads]() -> SlowCommands::Finish {
                        if (number == 1) loaded.wait();
                        if (number == 2) throw std::runtime_error("broken");
                        return [this] {
                            commands.emplace_back(Reconfigure{});
                            return AdminReply{};
                        };
                    };
                }};
    }

    std::promise<void> first_reload_ends;
    int reloads = 0;
    std::vector<std::string> answered;
    std::vector<Command> commands;
    ScratchFolder scratch;
    DataFolder folder{scratch.path()};
    CapturedLog log;
    DatabaseWriter writer{folder.database_file(), *log};
    platform::EventLoop loop;
    std::optional<Console> console{std::in_place, loop, controls(), AccessLists{}, folder, writer, *log};
};

TEST_F(SlowConsole, ASlowCommandHoldsUpOnlyLaterOnesOfItsName) {
    for (int count = 0; count < 3; ++count) give({"reload"});
    give({"kick", "Crow"});
    give({"health"});
    give({"backup"});
    wait_for_answers(3);
    EXPECT_THAT(answered, testing::ElementsAre("Crow", "health", "backup"));

    first_reload_ends.set_value();
    wait_for_answers(6);
    EXPECT_THAT(answered, testing::ElementsAre("Crow", "health", "backup", "reload", "reload failed", "reload"));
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
    give({"reload"});
    console.reset();
    EXPECT_TRUE(SlowCommands::has_abandoned_work());
    first_reload_ends.set_value();
    loop.post([this] { loop.stop(); });
    loop.run();
    EXPECT_THAT(commands, testing::IsEmpty());
}

TEST_F(SlowConsole, OnlySoManyMayWait) {
    for (std::size_t count = 0; count < SlowCommands::max_waiting + 2; ++count) give({"reload"});
    EXPECT_THAT(answered, testing::ElementsAre("reload failed"));
    first_reload_ends.set_value();
    wait_for_answers(SlowCommands::max_waiting + 2);
}

}  // namespace
}  // namespace scrump::server
