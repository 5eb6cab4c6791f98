#include "client/core/clock_sync.hpp"

#include <gtest/gtest.h>

namespace scrump::client {
namespace {

class Steering : public testing::Test {
protected:
    Steering() { observe(5, 64); }
    void observe(double sample, int times) {
        while (times-- > 0) clock.observe(sample);
    }

    SyncedClock clock{SyncedClock::Lean::ahead, 1, 6};
};

TEST_F(Steering, ChangesSpeedByTenPercentAtMost) {
    observe(15, 3);
    EXPECT_FALSE(clock.advance(10));
    EXPECT_DOUBLE_EQ(clock.offset(), 7);
    clock.advance(1000);
    EXPECT_DOUBLE_EQ(clock.offset(), 16);
}

TEST_F(Steering, JumpsWhenFarOut) {
    observe(40, 3);
    EXPECT_TRUE(clock.advance(0));
    EXPECT_DOUBLE_EQ(clock.offset(), 41);
}

TEST_F(Steering, IgnoresAHiccup) {
    observe(200, 2);
    clock.advance(1000);
    EXPECT_DOUBLE_EQ(clock.offset(), 6);
}

}  // namespace
}  // namespace scrump::client
