#include "tools/diagram.hpp"

#include <stdexcept>

#include "shared/ai/dog.hpp"
#include "shared/ai/keeper.hpp"
#include "shared/game/match.hpp"
#include "shared/game/player.hpp"

namespace scrump {
namespace {

std::vector<fsm::Chart> charts() {
    return {movement_chart(), action_chart(), dog_chart(), keeper_chart(), match_chart()};
}

}  // namespace

std::vector<std::string> machine_names() {
    std::vector<std::string> names;
    for (const fsm::Chart& chart : charts()) names.emplace_back(chart.name);
    return names;
}

fsm::Chart machine_chart(std::string_view name) {
    for (const fsm::Chart& chart : charts()) {
        if (chart.name == name) return chart;
    }
    throw std::invalid_argument("there is no machine called " + std::string(name));
}

}  // namespace scrump
