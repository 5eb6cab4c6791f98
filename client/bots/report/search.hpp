#pragma once

#include <functional>

#include "client/bots/report/report.hpp"

namespace scrump::bots {

/// Finds the most bots, up to `limit`, with which a run passes: exactly below 40, and to within 5% above that.
/// It doubles the count until a run fails, and then halves the difference.
Report find_most_players(int limit, std::span<const Threshold> thresholds,
                         const std::function<Results(int count)>& run);

}  // namespace scrump::bots
