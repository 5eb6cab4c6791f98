#include "server/runtime/tick_meter.hpp"

#include <gtest/gtest.h>

namespace scrump::server {
namespace {

using namespace std::chrono_literals;

class TickMetering : public testing::Test {
protected:
    void shift(TickSpan passed, bool overran = false) { meter.note_shift(passed, overran, 2ms, counters); }

    TickMeter meter;
    Counters counters;
};

TEST_F(TickMetering, ATickCountsOnceAndLastsAsLongAsAllItsShifts) {
    for (std::int64_t tick = 10; tick < 13; ++tick) {
        for (int count = 0; count < 4; ++count) shift({tick, tick + 1});
    }
    EXPECT_EQ(counters.ticks, 3U);
    EXPECT_EQ(counters.late_ticks, 0U);
    EXPECT_DOUBLE_EQ(counters.tick_seconds.sum, 2 * 0.008) << "the third may yet have another shift";
}

TEST_F(TickMetering, ATickIsLateOnceIfAnyOfItsShiftsIs) {
    shift({10, 11});
    shift({10, 11}, true);
    EXPECT_EQ(counters.late_ticks, 1U);
    shift({10, 11}, true);
    EXPECT_EQ(counters.late_ticks, 1U);
}

TEST_F(TickMetering, EveryTickOfAStallIsLateButTheOneThatWasStillDue) {
    shift({10, 130});
    shift({10, 129});
    EXPECT_EQ(counters.ticks, 120U);
    EXPECT_EQ(counters.late_ticks, 119U);
}

TEST_F(TickMetering, TheTimeThatAnEmptyServerSleptIsNotCounted) {
    shift({10, 11});
    shift({5000, 5001});
    EXPECT_EQ(counters.ticks, 2U);
    EXPECT_EQ(counters.late_ticks, 0U);
}

}  // namespace
}  // namespace scrump::server
