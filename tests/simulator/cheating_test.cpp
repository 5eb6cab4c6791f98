#include <gtest/gtest.h>

#include "tests/simulator/raw_client.hpp"
#include "tests/simulator/simulated_host.hpp"
#include "tests/simulator/witness.hpp"
#include "tests/support/ascii_arena.hpp"

namespace scrump::test {
namespace {

constexpr protocol::SentInput right{.held = Buttons{}.with(Button::right)};
constexpr protocol::SentInput long_ago{.rewind = Rewind::by(rewind_history_ticks - 1)};

class ModifiedClient : public testing::Test {
protected:
    ModifiedClient() : host(watched(), 1), bed(host, 1), cheat(bed.add<RawClient>({})) {
        bed.run_until([&] { return cheat.in_world; });
        witness.take_steps(0);
    }

    server::ServerConfig watched() {
        server::ServerConfig config = config_for(ascii_arena({"", "", " S", std::string(200, '#')}));
        witness.keep_steps();
        witness.attach(config);
        return config;
    }

    /// In px/s, over the fastest whole second.
    int top_speed() {
        const auto steps = witness.take_steps(0);
        int fastest = 0;
        for (std::size_t index = ticks_per_second; index < steps.size(); ++index) {
            fastest = std::max(fastest, steps[index].entities[0].x - steps[index - ticks_per_second].entities[0].x);
        }
        return fastest;
    }

    int largest_rewind() {
        int largest = 0;
        for (const auto& step : witness.take_steps(0)) largest = std::max<int>(largest, step.inputs[0].rewind.from);
        return largest;
    }

    Witness witness;
    SimulatedHost host;
    Testbed bed;
    RawClient& cheat;
};

TEST_F(ModifiedClient, RunsNoFasterBySendingAThousandPacketsASecond) {
    cheat.script = [&] { cheat.send_input(cheat.packet(40, 32, right)); };
    bed.run_for(5s);
    EXPECT_NEAR(top_speed(), 130, 1);
}

TEST_F(ModifiedClient, RunsNoFasterByRunningItsClockFast) {
    int lead = 0;
    cheat.script = [&] { cheat.send_input(cheat.packet(++lead / 20, 32, right)); };
    bed.run_for(5s);
    EXPECT_NEAR(top_speed(), 130, 1);
}

TEST_F(ModifiedClient, CannotChangeThePastByStampingInputsThere) {
    bed.run_for(1s);
    const auto start = host.report().rooms[0].players[0].body->x;
    cheat.send_input(cheat.packet(0, 32, right));
    bed.run_for(35ms);
    EXPECT_LE(host.report().rooms[0].players[0].body->x - start, 2);
}

TEST_F(ModifiedClient, IsNotMovedByInputsStampedFarFromThePresent) {
    cheat.script = [&] {
        for (const int lead : {-10000, -100, 100, 10000, INT16_MIN, INT16_MAX}) {
            cheat.send_input(cheat.packet(lead, 32, right));
        }
    };
    bed.run_for(3s);
    EXPECT_EQ(top_speed(), 0);
}

TEST_F(ModifiedClient, GetsNoBaselineByAcknowledgingWhatWasNeverSent) {
    for (const int offset : {1, 4, 64, -1, -1000, 1 << 15}) {
        cheat.script = [&] {
            protocol::InputPacket packet = cheat.packet(4);
            packet.acked_snapshot = *packet.acked_snapshot + offset;
            cheat.send_input(packet);
        };
        bed.run_for(300ms);
        EXPECT_EQ(cheat.newest.baseline_age(), 0) << offset;
    }
    cheat.script = [&] { cheat.send_input(cheat.packet(4)); };
    bed.run_for(300ms);
    EXPECT_EQ(cheat.newest.baseline_age(), 2);
}

TEST_F(ModifiedClient, GetsNoMoreRewindThanItsDelayExplainsHoweverItStampsItsInputs) {
    for (const int lead : {3, 20, 60}) {
        cheat.script = [&] { cheat.send_input(cheat.packet(lead, 32, long_ago)); };
        bed.run_for(3s);
        EXPECT_EQ(largest_rewind(), 2 + 8) << "the two ticks between snapshots, and the allowance";
    }
}

TEST_F(ModifiedClient, NeverGetsMoreRewindThan600Milliseconds) {
    cheat.set_link({.delay = 250ms});
    cheat.script = [&] { cheat.send_input(cheat.packet(35, 32, long_ago)); };
    bed.run_for(3s);
    EXPECT_EQ(largest_rewind(), 36);
}

TEST_F(ModifiedClient, CannotForgeALineOrFloodTheChat) {
    Player& listener = bed.add_player();
    ASSERT_TRUE(bed.run_until_all_play());
    cheat.script = [&] { cheat.send_input(cheat.packet(4)); };
    const auto say = [&](const std::string& text) {
        cheat.link->send_message(
            [&](auto& builder) { return wire::CreateChatDirect(builder, text.c_str(), -1, "admin"); });
    };
    for (const std::string& text : {std::string{"a\nforged"}, {"\xC3"}, {"\x1B[2J"}, std::string(201, 'x')}) say(text);
    bed.run_for(6s);
    for (int line = 0; line < 100; ++line) say("spam");
    bed.run_for(500ms);

    const auto notices = listener.client().take_notices();
    ASSERT_EQ(notices.size(), 5U);
    for (const client::Notice& notice : notices) EXPECT_EQ(notice.name + ": " + notice.text, "modified: spam");
}

TEST_F(ModifiedClient, IsSentAwayForAnOversizedMessage) {
    cheat.script = [&] { cheat.send_input(cheat.packet(4)); };
    cheat.link->send_message(
        [](auto& builder) { return wire::CreateChatDirect(builder, std::string(9000, 'x').c_str()); });
    ASSERT_TRUE(bed.run_until([&] { return cheat.link->ending().has_value(); }));
    EXPECT_EQ(cheat.link->ending()->reason, protocol::Reason::protocol_error);
}

}  // namespace
}  // namespace scrump::test
