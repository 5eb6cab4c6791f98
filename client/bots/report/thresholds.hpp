#pragma once

#include <span>
#include <string>
#include <vector>

#include "client/bots/report/results.hpp"

namespace scrump::bots {

/// A figure that a flag can set a limit on.
struct Gauge {
    std::string_view flag;  ///< A `--min-` flag sets a floor, and a `--max-` flag a ceiling.
    std::string_view what;
    std::string_view unit;
    double (*read)(const Results&);

    bool is_floor() const { return flag.starts_with("--min-"); }
};

std::span<const Gauge> gauges();

struct Threshold {
    const Gauge* gauge = nullptr;
    double limit = 0;

    /// Throws std::invalid_argument if no gauge has that flag.
    static Threshold of(std::string_view flag, double limit);
};

struct Check {
    Threshold threshold;
    double value = 0;
    bool met = false;
};

/// A run that measured nothing meets no threshold.
Check check(const Threshold& threshold, const Results& results);

/// What a search holds a server to when it is given no threshold: play that feels right on the plan's link.
std::vector<Threshold> playable_thresholds(const Plan& plan);

}  // namespace scrump::bots
