#include "client/desktop/hud/state_labels.hpp"

#include "shared/ai/npc_behaviour.hpp"
#include "shared/game/match.hpp"
#include "shared/game/names.hpp"
#include "shared/game/player.hpp"

namespace scrump::desktop {

std::string state_label(const Entity& character) {
    if (const NpcTraits* npc = find_npc(character.kind)) {
        return name_in(behaviour_of(npc->kind).chart().states, character.state);
    }
    return state_name<movement_chart>(character.state).append(" + ").append(state_name<action_chart>(character.action));
}

std::string phase_label(Phase phase) { return state_name<match_chart>(phase); }

}  // namespace scrump::desktop
