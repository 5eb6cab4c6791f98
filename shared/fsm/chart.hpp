#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "shared/fsm/machine.hpp"

namespace scrump::fsm {

/// A machine's names and table without its code. States are numbered as in their enum.
struct Chart {
    struct Row {
        std::vector<std::size_t> from;
        bool from_any = false;
        std::string_view when;
        std::size_t to = 0;
    };

    std::string_view name;
    std::vector<std::string_view> states;
    std::vector<Row> rows;
};

template <class Machine>
Chart chart_of(const Machine& machine) {
    Chart chart{.name = machine.name};
    for (const auto& state : machine.states) chart.states.push_back(state.name);
    for (const auto& row : machine.transitions) {
        chart.rows.push_back({.from_any = row.from.is_any(), .when = row.when, .to = static_cast<std::size_t>(row.to)});
        for (const auto& state : machine.states) {
            if (row.from.includes(state.id, row.to))
                chart.rows.back().from.push_back(static_cast<std::size_t>(state.id));
        }
    }
    return chart;
}

/// Each draws one arrow for each way of changing state, numbered by its row: the lowest number wins.
std::string to_mermaid(const Chart& chart);
std::string to_dot(const Chart& chart);

}  // namespace scrump::fsm
