#include "shared/fsm/chart.hpp"

#include <algorithm>
#include <sstream>

namespace scrump::fsm {
namespace {

struct Arrow {
    std::string_view from;
    std::string_view to;
    std::string label;
};

/// A row that leaves every other state is one arrow from `any`, which keeps the picture readable.
std::vector<Arrow> arrows(const Chart& chart) {
    std::vector<Arrow> found;
    int number = 0;
    for (const auto& row : chart.rows) {
        std::string label = std::to_string(++number) + ". " + std::string(row.when);
        if (!row.from_any) {
            for (const auto from : row.from) found.push_back({chart.states[from], chart.states[row.to], label});
            continue;
        }
        for (std::size_t state = 0; state < chart.states.size(); ++state) {
            if (state != row.to && std::ranges::count(row.from, state) == 0) {
                label += ", unless " + std::string(chart.states[state]);
            }
        }
        found.push_back({"any", chart.states[row.to], label});
    }
    return found;
}

std::vector<std::string_view> final_states(const Chart& chart) {
    std::vector<std::string_view> found;
    for (std::size_t state = 0; state < chart.states.size(); ++state) {
        const auto leaves = [&](const Chart::Row& row) { return std::ranges::count(row.from, state) != 0; };
        if (std::ranges::none_of(chart.rows, leaves)) found.push_back(chart.states[state]);
    }
    return found;
}

}  // namespace

std::string to_mermaid(const Chart& chart) {
    std::ostringstream text;
    text << "stateDiagram-v2\n    [*] --> " << chart.states.front() << '\n';
    for (const auto& arrow : arrows(chart)) {
        text << "    " << arrow.from << " --> " << arrow.to << ": " << arrow.label << '\n';
    }
    for (const auto state : final_states(chart)) text << "    " << state << " --> [*]\n";
    return text.str();
}

std::string to_dot(const Chart& chart) {
    std::ostringstream text;
    text << "digraph " << chart.name << " {\n    node [shape=box, style=rounded];\n";
    text << "    " << chart.states.front() << " [penwidth=2];\n";
    for (const auto state : final_states(chart)) text << "    " << state << " [peripheries=2];\n";
    for (const auto& arrow : arrows(chart)) {
        text << "    " << arrow.from << " -> " << arrow.to << " [label=\"" << arrow.label << "\"];\n";
    }
    text << "}\n";
    return text.str();
}

}  // namespace scrump::fsm
