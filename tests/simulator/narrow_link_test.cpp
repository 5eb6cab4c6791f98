#include <gtest/gtest.h>

#include "tests/simulator/narrow_scenarios.hpp"

namespace scrump::test {
namespace {

using net::LinkConditions;

TEST(NarrowLink, JoiningAFullRoundOver64KbitHasAShortDelayWithinTenSecondsAndKeepsIt) {
    const PlayFigures play =
        join_a_full_round(simulated(1), {{.down = narrow_link(64), .settling = 10s, .length = 60s}})[0];
    EXPECT_TRUE(play.playing);
    EXPECT_LT(play.worst_input_delay / 1ms, 300);
    EXPECT_GT(play.snapshots_per_second, 29);
}

TEST(NarrowLink, WhoseQueueHasFilledHasAShortDelayAgainWithinTenSeconds) {
    const auto play = join_a_full_round(simulated(1), link_that_dips());
    EXPECT_GT(play[1].worst_input_delay / 1ms, 1000) << "the dip had no effect";
    EXPECT_TRUE(play[2].playing);
    EXPECT_LT(play[2].worst_input_delay / 1ms, 300);
    EXPECT_GT(play[2].snapshots_per_second, 29);
}

TEST(NarrowLink, AQueueThatNothingCouldDrainIsNotTakenForALongerPathForGood) {
    const auto play = join_a_full_round(simulated(1), {{.down = narrow_link(64), .length = 5s},
                                                       {.down = narrow_link(8), .up = narrow_link(64), .length = 20s},
                                                       {.down = narrow_link(64), .settling = 15s, .length = 20s}});
    EXPECT_TRUE(play[2].playing);
    EXPECT_LT(play[2].worst_input_delay / 1ms, 300);
}

TEST(NarrowLink, ThatIsTooNarrowForEverySnapshotGetsFewerWithABoundedDelayAndAllOnceItWidens) {
    const auto play = join_a_full_round(
        simulated(1), {{narrow_link(24), narrow_link(128), 10s, 60s}, {narrow_link(128), narrow_link(128), 5s, 10s}});
    EXPECT_TRUE(play[0].playing);
    EXPECT_LT(play[0].worst_input_delay / 1ms, 600);
    EXPECT_GT(play[0].snapshots_per_second, 15);
    EXPECT_LE(play[0].sent_kbit_per_second, 24);
    EXPECT_GT(play[0].skipped_snapshots, 0U);
    EXPECT_EQ(play[1].skipped_snapshots, 0U);
}

TEST(NarrowLink, ALargeMapArrivesNearlyAsFastAsTheLinkAllowsWithLittleSentTwice) {
    for (const double kbit : {64, 128}) {
        const DownloadFigures download = download_a_large_map(simulated(1), narrow_link(kbit));
        EXPECT_NEAR(static_cast<double>(download.map_bytes), 273'000, 3000);
        EXPECT_TRUE(download.arrived) << kbit;
        EXPECT_LE(download.times_the_ideal(kbit), 1.5) << kbit;
        EXPECT_LE(download.times_its_bytes(), 1.3) << kbit;
    }
}

TEST(WideLink, LossAndJitterAreNotTakenForCongestion) {
    for (const LinkConditions& link :
         {poor_link(), terrible_link(), LinkConditions::from_flags(200, 80, 0), LinkConditions::from_flags(200, 80, 20),
          LinkConditions::from_flags(20, 80, 5)}) {
        const PlayFigures play = join_a_full_round(simulated(1), {{.down = link, .settling = 5s, .length = 60s}})[0];
        EXPECT_TRUE(play.playing);
        EXPECT_EQ(play.skipped_snapshots, 0U) << link.delay / 1ms << " " << link.jitter / 1ms << " " << link.loss;
    }
}

TEST(WideLink, ADownloadIsHeldBackOnlyByTheChannelsWindowAndItsMostForEachSnapshot) {
    // 240 kB/s; then nine windows of 32 chunks, each taking a round trip and the wait for a snapshot.
    EXPECT_LE(download_a_large_map(simulated(1), {.delay = 10ms}).time / 1ms, 1200);
    EXPECT_LE(download_a_large_map(simulated(1), {.delay = 75ms}).time / 1ms, 9 * 200);
}

TEST(WideLink, WhoseRoundTripGrowsForGoodSoonGetsEverySnapshotAgain) {
    const auto play = join_a_full_round(simulated(1), {{.down = {.delay = 10ms}, .length = 5s},
                                                       {.down = {.delay = 300ms}, .settling = 4s, .length = 30s}});
    EXPECT_EQ(play[1].skipped_snapshots, 0U);
    EXPECT_GT(play[1].snapshots_per_second, 29.5);
}

}  // namespace
}  // namespace scrump::test
