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
        return buffer.receive(next, next + lead, held, 0);
    }
    Input step() { return buffer.take(std::exchange(next, next + 1)); }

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
    EXPECT_EQ(receive(0, {0, jump.bits, 0, 0}).late, 3);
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

TEST_F(Inputs, TheClientHearsOfTheLeastEarly) {
    receive(3, {0, 0, 0});
    receive(4, {0, 0, 0, 0});
    EXPECT_EQ(buffer.take_timing()->earliness, 1);
    EXPECT_FALSE(buffer.take_timing());
    receive(-500, {0});
    EXPECT_EQ(buffer.take_timing()->earliness, -500);
}

}  // namespace
}  // namespace scrump::server
