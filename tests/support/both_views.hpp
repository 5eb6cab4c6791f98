#pragma once

#include <gtest/gtest.h>

#include "shared/map/arena.hpp"

/// Declares a suite whose TEST_Ps run once in each view, which they get from `GetParam()`.
#define SCRUMP_SUITE_IN_BOTH_VIEWS(suite)                                                \
    using suite = testing::TestWithParam<View>; /* NOLINT(bugprone-macro-parentheses) */ \
    INSTANTIATE_TEST_SUITE_P(, suite, testing::Values(View::side, View::top_down),       \
                             [](const auto& test) { return test.param == View::side ? "Side" : "TopDown"; })
