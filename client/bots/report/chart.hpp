#pragma once

#include <string>
#include <vector>

namespace scrump::bots {

/// A line chart whose axes start at zero. Its words go into the markup as they are, so none may come from outside.
struct Chart {
    struct Line {
        std::string name;
        std::vector<double> values;  ///< One for each of `xs`.
    };
    struct Mark {
        double at = 0;
        std::string label;
    };

    std::string title;
    std::string unit;
    std::vector<double> xs;  ///< Rising.
    std::vector<Line> lines;
    std::vector<Mark> x_marks;
    double shaded_until = 0;
};

/// Evenly spaced round numbers from zero to `largest` or just past it.
std::vector<Chart::Mark> round_marks(double largest, std::string_view suffix = "");

/// An HTML figure with the chart as inline SVG.
std::string to_figure(const Chart& chart);

}  // namespace scrump::bots
