#include <limits>
#include <type_traits>

#include "shared/game/player.hpp"

namespace scrump {
namespace {

/// Shows `visit` each field with the lowest and highest word that it may hold.
/// This order is on the wire: add to the end, and never reorder.
template <class Player, class Visit>
constexpr void for_each_word(Player& player, Visit visit) {
    constexpr Fixed margin = 1024_fx;  // More than a player can overshoot the map by.
    constexpr Fixed far_edge = Fixed::from_int(max_map_tiles * tile_px) + margin;
    constexpr int longest = std::numeric_limits<Timer>::max();
    visit(player.position.x.raw, -margin.raw, far_edge.raw);
    visit(player.position.y.raw, -margin.raw, far_edge.raw);
    visit(player.velocity.x.raw, -max_speed.raw, max_speed.raw);
    visit(player.velocity.y.raw, -max_speed.raw, max_speed.raw);
    visit(player.z.raw, 0, max_height.raw);
    visit(player.z_velocity.raw, -max_speed.raw, max_speed.raw);
    visit(player.on_ground, 0, 1);
    visit(player.wall, -1, 1);
    visit(player.movement, 0, static_cast<int>(Movement::knocked_out));
    visit(player.action, 0, static_cast<int>(Action::throw_fruit));
    visit(player.facing, 0, static_cast<int>(Facing::up));
    visit(player.hearts, 0, 15);
    visit(player.carried, 0, 15);
    visit(player.generation, 0, 255);
    visit(player.team, 0, 1);
    visit(player.has_stick, 0, 1);
    visit(player.dash_spent, 0, 1);
    visit(player.movement_ticks, 0, longest);
    visit(player.action_ticks, 0, longest);
    visit(player.jump_buffer_ticks, 0, longest);
    visit(player.coyote_ticks, 0, longest);
    visit(player.dash_cooldown_ticks, 0, longest);
    visit(player.recovery_ticks, 0, longest);
    visit(player.immune_ticks, 0, longest);
}

constexpr std::size_t count_words() {
    const PlayerState player;
    std::size_t count = 0;
    for_each_word(player, [&](auto, int, int) { ++count; });
    return count;
}
static_assert(count_words() == player_word_count);

}  // namespace

PlayerWords to_words(const PlayerState& player) {
    PlayerWords words;
    std::size_t next = 0;
    // NOLINTNEXTLINE(bugprone-signed-char-misuse): `wall` is a small number, not a character.
    for_each_word(player, [&](auto field, int, int) { words[next++] = static_cast<std::int32_t>(field); });
    return words;
}

std::optional<PlayerState> from_words(const PlayerWords& words) {
    PlayerState player;
    std::size_t next = 0;
    bool valid = true;
    for_each_word(player, [&](auto& field, int lowest, int highest) {
        const std::int32_t word = words[next++];
        valid = valid && word >= lowest && word <= highest;
        if (valid) field = static_cast<std::remove_reference_t<decltype(field)>>(word);
    });
    return valid ? std::optional(player) : std::nullopt;
}

}  // namespace scrump
