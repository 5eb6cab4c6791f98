#include <gtest/gtest.h>

#include "shared/math/geometry.hpp"
#include "shared/math/hasher.hpp"
#include "shared/math/random.hpp"

namespace scrump {
namespace {

TEST(Fixed, RoundsTowardZeroSoLeftMirrorsRight) {
    EXPECT_EQ(-130_fx * 0.9_fx, -(130_fx * 0.9_fx));
    EXPECT_EQ(-130_fx / 60, -(130_fx / 60));
    EXPECT_EQ(-1_fx / 3_fx, -(1_fx / 3_fx));
}

TEST(Geometry, RootsAreExactWhereDoublesAreNot) {
    for (const std::int64_t root : {1LL, 46'341LL, 94'906'267LL, 2'000'000'011LL}) {
        EXPECT_EQ(integer_root(root * root), root);
        EXPECT_EQ(integer_root(root * root - 1), root - 1);
    }
}

TEST(Geometry, MeasuresAcrossTheLargestMap) {
    EXPECT_EQ(length(Vec2::from_ints(12'000, -16'000)), 20'000_fx);
    EXPECT_FALSE(nearer_than({}, Vec2::from_ints(90, 120), 150_fx));
    EXPECT_TRUE(nearer_than({}, Vec2::from_ints(90, 120), 150.001_fx));
}

TEST(Geometry, ApproachStopsAtItsGoal) {
    EXPECT_EQ(approach(Vec2::from_ints(30, 40), {}, 10_fx), Vec2::from_ints(24, 32));
    EXPECT_EQ(approach(Vec2::from_ints(3, 4), {}, 10_fx), Vec2{});
}

TEST(Random, MatchesTheReferenceSplitMix64) { EXPECT_EQ(Random{0}.next(), 0xE220A8397B1DCDAFU); }

TEST(Hasher, DependsOnOrder) {
    Hasher forward;
    Hasher backward;
    forward.add(1, 2_fx);
    backward.add(2_fx, 1);
    EXPECT_NE(forward.value(), backward.value());
}

}  // namespace
}  // namespace scrump
