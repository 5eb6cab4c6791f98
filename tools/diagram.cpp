#include "tools/diagram.hpp"

#include <stdexcept>

#include "shared/ai/npc_behaviour.hpp"
#include "shared/game/match.hpp"
#include "shared/game/player.hpp"

namespace scrump {
namespace {

std::vector<fsm::Chart> charts() {
    std::vector<fsm::Chart> all{movement_chart(), action_chart()};
    for (const NpcClass& npc : npc_classes) all.push_back(behaviour_of(npc.kind).chart());
    all.push_back(match_chart());
    return all;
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
