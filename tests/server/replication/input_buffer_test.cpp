#include "server/replication/input_buffer.hpp"

#include <gtest/gtest.h>

namespace scrump::server {
namespace {

constexpr Buttons right = Buttons{}.with(Button::right);
constexpr Buttons jump = Buttons{}.with(Button::jump);

class Inputs : public testing::Test {
protected:
    /// `held` ends `lead` ticks after the next one to run.
    InputBuffer::Arrivals receive(int lead, const net::Bytes& held) {
        protocol::InputPacket packet{.newest = next + lead};
        for (const std::uint8_t bits : held) packet.inputs.insert(packet.inputs.begin(), {.held = {bits}});
        return buffer.receive(next, packet);
    }
    Input step() { return buffer.take(std::exchange(next, next + 1), 20); }

    protocol::Tick next{0xFFFFFFFC};
    InputBuffer buffer{next};
};

TEST_F(Inputs, WithNoneHeldButtonsRepeatWithoutPressesThenGoNeutralAfter250Milliseconds) {
    receive(0, {(right | jump).bits});
    EXPECT_EQ(step(), (Input{right | jump, right | jump}));
    for (int tick = 0; tick < 15; ++tick) EXPECT_EQ(step(), (Input{right | jump, {}}));
    EXPECT_EQ(step(), Input{});
}

TEST_F(Inputs, AButtonHeldThroughAGapIsNotPressedAgain) {
    receive(0, {jump.bits});
    for (int tick = 0; tick < 200; ++tick) step();
    receive(0, net::Bytes(32, jump.bits));
    EXPECT_EQ(step(), (Input{jump, {}}));
}

TEST_F(Inputs, ATapThatArrivesLateHappensOnceLate) {
    for (int tick = 0; tick < 3; ++tick) step();
    EXPECT_EQ(receive(0, {0, jump.bits, 0, 0}).late, 2) << "the press and the release";
    EXPECT_EQ(step(), (Input{{}, jump}));
    EXPECT_EQ(receive(0, {0, jump.bits, 0, 0, 0}).fresh, 1);
    EXPECT_EQ(step(), Input{});
}

TEST_F(Inputs, ThatComeEarlyWaitForTheirTick) {
    receive(2, {jump.bits});
    EXPECT_EQ(step(), Input{});
    EXPECT_EQ(step(), Input{});
    EXPECT_EQ(step(), (Input{jump, jump}));
}

TEST_F(Inputs, EachKeepsWhatItSawUpToTheLimit) {
    const Rewind seen{9, 10, 8};
    buffer.receive(next, {.newest = next + 2,
                          .inputs = {{.rewind = Rewind::by(21)}, {.rewind = Rewind::by(20)}, {.rewind = seen}}});
    const protocol::Tick start = buffer.altered_at();
    EXPECT_EQ(step().rewind, seen);
    EXPECT_EQ(step().rewind, Rewind::by(20));
    EXPECT_EQ(buffer.altered_at(), start);
    EXPECT_EQ(step().rewind, Rewind::by(20));
    EXPECT_EQ(buffer.altered_at(), next - 1);
    EXPECT_EQ(buffer.missed_at(), start);
    step();
    EXPECT_EQ(buffer.missed_at(), next - 1);
}

TEST_F(Inputs, TheClientHearsOfTheLeastEarlyPacket) {
    receive(3, {0, 0, 0});
    step();
    receive(3, {0, 0, 0, 0});
    step();
    step();
    receive(2, {0});
    EXPECT_EQ(buffer.take_timing()->earliness, 2);
    EXPECT_FALSE(buffer.take_timing());
    receive(-500, {0});
    EXPECT_EQ(buffer.take_timing()->earliness, -500);
}

}  // namespace
}  // namespace scrump::server
