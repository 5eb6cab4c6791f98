#include "shared/game/pickup.hpp"

#include <array>
#include <utility>

namespace scrump {
namespace {

template <std::size_t... index>
auto define_pickups(std::index_sequence<index...> /*kinds*/) {
    return std::array{define_pickup<pickup_classes[index].kind>()...};
}

}  // namespace

const PickupRules& rules_of(PickupKind kind) {
    static const auto rules = define_pickups(std::make_index_sequence<pickup_classes.size()>());
    return rules[static_cast<std::size_t>(kind)];
}

void take_fruit(PlayerState& player, Slot slot, Vec2 place, Events& events) {
    ++player.carried;
    events.push_back(event_at(place, EventKind::pick, slot, no_slot, 1));
}

}  // namespace scrump
