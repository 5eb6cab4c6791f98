#include "client/desktop/hud/state_labels.hpp"

#include "shared/ai/dog.hpp"
#include "shared/ai/keeper.hpp"
#include "shared/game/match.hpp"
#include "shared/game/names.hpp"
#include "shared/game/player.hpp"

namespace scrump::desktop {

std::string state_label(const Entity& character) {
    if (character.kind == EntityKind::dog) return state_name<dog_chart>(character.state);
    if (character.kind == EntityKind::keeper) return state_name<keeper_chart>(character.state);
    return state_name<movement_chart>(character.state).append(" + ").append(state_name<action_chart>(character.action));
}

std::string phase_label(Phase phase) { return state_name<match_chart>(phase); }

}  // namespace scrump::desktop
