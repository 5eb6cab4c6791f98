#pragma once

#include <gtest/gtest.h>

#include <cstddef>
#include <map>
#include <string_view>

#include "shared/fsm/chart.hpp"

namespace scrump {

/// Calls `check(cause, from, to)` for every way that a table can change state. `causes` is keyed by the rows'
/// words, and a row without one fails the test, so no row goes untested.
template <class State, class Cause, class Check>
void for_every_row(const fsm::Chart& chart, const std::map<std::string_view, Cause>& causes, Check check) {
    EXPECT_EQ(causes.size(), chart.rows.size());
    for (const auto& row : chart.rows) {
        ASSERT_TRUE(causes.contains(row.when)) << "no test makes this happen: " << row.when;
        for (const std::size_t from : row.from) {
            SCOPED_TRACE(testing::Message()
                         << chart.states[from] << " -> " << chart.states[row.to] << ": " << row.when);
            check(causes.at(row.when), static_cast<State>(from), static_cast<State>(row.to));
        }
    }
}

}  // namespace scrump
