#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "shared/game/entity.hpp"
#include "shared/game/event.hpp"
#include "shared/game/hit_boxes.hpp"
#include "shared/game/input.hpp"
#include "shared/game/level.hpp"
#include "shared/physics/body.hpp"

namespace scrump {

/// Ticks until something ends. It counts down once a tick and rests at zero.
using Timer = std::uint16_t;

/// All that a player's next tick depends on, so it can be copied, sent and rolled back.
struct PlayerState : Body {
    Movement movement = Movement::idle;
    Action action = Action::ready;
    Facing facing = Facing::right;
    std::uint8_t hearts = 0;
    std::uint8_t carried = 0;
    std::uint8_t generation = 0;  ///< Changes on each respawn.
    std::uint8_t team = 0;        ///< 0 or 1.
    bool has_stick = false;
    bool dash_spent = false;  ///< Until the player touches the floor.
    Timer movement_ticks = 0;
    Timer action_ticks = 0;
    Timer jump_buffer_ticks = 0;
    Timer coyote_ticks = 0;
    Timer dash_cooldown_ticks = 0;
    Timer recovery_ticks = 0;  ///< Slowed after a top-down hop.
    Timer immune_ticks = 0;

    constexpr bool operator==(const PlayerState&) const = default;
};

/// A healthy player at rest at `feet`, or as near as the walls allow.
PlayerState player_at(Vec2 feet, const Level& level);

/// One tick of one player. The server and the client's prediction both run this, and only this.
/// Besides the player's own moves it reports `respawn`, and `knock_out` on leaving the map.
void step_player(PlayerState& player, Input input, const Level& level, Slot slot, Events& events);

Entity describe(const PlayerState& player);

/// Set while a swing can hit.
std::optional<Rect> swing_box(const PlayerState& player, const Level& level);

inline constexpr std::size_t player_word_count = 24;
using PlayerWords = std::array<std::int32_t, player_word_count>;

/// The exact state, as snapshots carry it.
PlayerWords to_words(const PlayerState& player);
/// Empty if a word is one that the simulation could not have produced.
std::optional<PlayerState> from_words(const PlayerWords& words);

}  // namespace scrump
