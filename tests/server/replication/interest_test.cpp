#include "server/replication/interest.hpp"

#include <gtest/gtest.h>

namespace scrump::server {
namespace {

const Arena wide{.width = 200, .height = 100};

TEST(Interest, CoversTheWidestViewEvenWhereTheCameraStopsAtAnEdge) {
    const Interest top_left = Interest::around(Vec2::from_ints(20, 20), wide);
    EXPECT_TRUE(top_left.covers(1024, 540));
    EXPECT_TRUE(top_left.covers(-20, -20)) << "a character just past the edge still shows";
    EXPECT_FALSE(top_left.covers(1100, 20));

    const Interest bottom_right = Interest::around(Vec2::from_ints(3190, 1590), wide);
    EXPECT_TRUE(bottom_right.covers(3200 - 1024, 1600 - 540));
    EXPECT_TRUE(bottom_right.covers(3220, 1620));
}

TEST(Interest, CoversTheSkyThatShowsAboveASmallMap) {
    const Interest interest = Interest::around(Vec2::from_ints(20, 340), {.width = 40, .height = 22});
    EXPECT_TRUE(interest.covers(320, -108));
    EXPECT_TRUE(interest.covers(320, 352 + 108));
}

TEST(Interest, FavoursWhatIsNearThePlayerRatherThanTheMiddleOfTheScreen) {
    const Interest cornered = Interest::around(Vec2::from_ints(20, 20), wide);
    const auto weight_at = [&](std::int16_t x, std::int16_t y) {
        Entity dog{.kind = EntityKind::dog};
        dog.x = x;
        dog.y = y;
        return cornered.weight(dog);
    };
    EXPECT_GT(weight_at(30, 20), weight_at(400, 220));
}

}  // namespace
}  // namespace scrump::server
