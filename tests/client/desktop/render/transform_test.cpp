#include "client/desktop/render/transform.hpp"

#include <gmock/gmock.h>

namespace scrump::desktop {
namespace {

using testing::FieldsAre;
using testing::FloatNear;

TEST(Transform, TheLastCallInAChainActsFirst) {
    EXPECT_THAT(Transform{}.translated({10, 20}).scaled(3).apply({1, 2}), FieldsAre(13, 26));
    EXPECT_THAT(Transform{}.scaled(3).translated({10, 20}).apply({1, 2}), FieldsAre(33, 66));
}

TEST(Transform, AQuarterTurnTakesRightToDownAndDownToLeft) {
    EXPECT_THAT(Transform{}.rotated(90).apply({5, 2}), FieldsAre(FloatNear(-2, 1e-5F), FloatNear(5, 1e-5F)));
}

}  // namespace
}  // namespace scrump::desktop
