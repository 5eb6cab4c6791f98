#pragma once

#include <array>
#include <string>
#include <string_view>

#include "shared/fsm/chart.hpp"
#include "shared/game/modes.hpp"

// How settings, reports and the database spell the game's enumerations.
namespace scrump {

/// `names` are in the order of the values. A stranger may send a value that has none.
template <typename Names, typename Enum>
std::string name_in(const Names& names, Enum value) {
    const auto index = static_cast<std::size_t>(value);
    return std::string(index < names.size() ? names[index] : "unknown");
}

/// As its machine's own table has it: `state_name<movement_chart>(state)`.
template <fsm::Chart (*make_chart)(), typename State>
std::string state_name(State state) {
    static const fsm::Chart chart = make_chart();
    return name_in(chart.states, state);
}

}  // namespace scrump
