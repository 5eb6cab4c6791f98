#include "client/desktop/hud/state_labels.hpp"

#include "shared/ai/dog.hpp"
#include "shared/ai/keeper.hpp"
#include "shared/game/match.hpp"
#include "shared/game/player.hpp"

namespace scrump::desktop {
namespace {

template <fsm::Chart (*make_chart)(), class State>
std::string_view name_in(State state) {
    static const fsm::Chart chart = make_chart();
    const auto index = static_cast<std::size_t>(state);
    return index < chart.states.size() ? chart.states[index] : "?";
}

}  // namespace

std::string state_label(const Entity& character) {
    if (character.kind == EntityKind::dog) return std::string{name_in<dog_chart>(character.state)};
    if (character.kind == EntityKind::keeper) return std::string{name_in<keeper_chart>(character.state)};
    return std::string{name_in<movement_chart>(character.state)}.append(" + ").append(
        name_in<action_chart>(character.action));
}

std::string_view phase_label(Phase phase) { return name_in<match_chart>(phase); }

}  // namespace scrump::desktop
