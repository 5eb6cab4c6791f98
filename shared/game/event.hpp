#pragma once

#include <cstdint>
#include <vector>

#include "shared/game/entity.hpp"

namespace scrump {

enum class EventKind : std::uint8_t {
    // A player's own moves. The client predicts its own and reads other players' off their states,
    // so these are never sent.
    jump,
    land,
    dash,
    swing,
    throw_fruit,
    // The server sends these. A client also predicts those that follow from its own inputs.
    bark,
    shout,  ///< A keeper gives chase.
    sniff,
    whimper,  ///< A dog or a keeper starts to flee.
    hit,      ///< `subject` was struck by `other`'s swing, throw or blow, and dropped `amount` fruit.
    bite,     ///< `subject` was bitten by `other`, and dropped `amount` fruit.
    pick,
    pick_stick,
    bank,       ///< `subject` banked `amount` fruit.
    knock_out,  ///< `subject` was knocked out by `other`, or by leaving the map.
    respawn,
    calm,  ///< A dog or a keeper goes back to its post or its patrol.
    hide,
    wind_up,  ///< A keeper raises its arm.
};
inline constexpr int event_kind_count = static_cast<int>(EventKind::wind_up) + 1;

constexpr bool is_own_move(EventKind kind) { return kind <= EventKind::throw_fruit; }

/// Something that happened in a tick. The simulation reports it; sounds and effects are the client's job.
struct Event {
    EventKind kind = EventKind::jump;
    Slot subject = no_slot;
    Slot other = no_slot;
    std::int16_t x = 0;
    std::int16_t y = 0;
    std::uint8_t amount = 0;  ///< 4 bits.

    constexpr bool operator==(const Event&) const = default;
};

constexpr Event event_at(Vec2 place, EventKind kind, Slot subject, Slot other = no_slot, int amount = 0) {
    return {kind, subject, other, to_pixel(place.x), to_pixel(place.y), static_cast<std::uint8_t>(amount)};
}

using Events = std::vector<Event>;

}  // namespace scrump
