#include "shared/ai/npc_behaviour.hpp"

#include <array>
#include <utility>

namespace scrump {
namespace {

template <std::size_t... index>
auto define_npcs(std::index_sequence<index...> /*kinds*/) {
    return std::array{define_npc<npc_classes[index].kind>()...};
}

}  // namespace

const NpcBehaviour& behaviour_of(NpcKind kind) {
    static const auto behaviours = define_npcs(std::make_index_sequence<npc_classes.size()>());
    return behaviours[static_cast<std::size_t>(kind)];
}

}  // namespace scrump
