#pragma once

// Lag compensation. A client draws everyone else in the past: a snapshot takes time to arrive, and interpolation
// holds it back a little longer. So a swing that connects on screen would miss where its target is by now.
//
// The server therefore keeps the last few ticks, and each input says how far behind its player's view was. To judge a
// hit, the server rewinds the others by that much and leaves the player in the present, which is just what that
// player's screen showed. A swing is judged by what its attacker saw, and an NPC's attack by what its victim saw.

#include <cstddef>
#include <cstdlib>
#include <optional>
#include <span>
#include <vector>

#include "shared/world/player_record.hpp"

namespace scrump {

/// A client draws others between snapshots and to the nearest pixel. This much of the doubt goes to whoever
/// was looking.
inline constexpr Fixed hit_tolerance = 3_fx;

/// Every character, by slot, after one tick.
using CharacterFrame = std::span<const Entity>;

/// The frames of the last few ticks, in a ring.
class RewindHistory {
public:
    explicit RewindHistory(std::size_t characters) : characters_(characters), entities_(characters * frame_count) {}

    /// Drops the oldest frame to make room for a new tick, which the caller must then fill.
    void advance() { newest_ = (newest_ + 1) % frame_count; }

    std::span<Entity> now() { return {entities_.data() + newest_ * characters_, characters_}; }
    CharacterFrame now() const { return rewind(0); }

    /// `ticks` is from 0 to `max_rewind_ticks`.
    CharacterFrame rewind(std::size_t ticks) const {
        const bool wraps = ticks > newest_;
        const std::size_t index = wraps ? newest_ + frame_count - ticks : newest_ - ticks;
        return {entities_.data() + index * characters_, characters_};
    }

private:
    static constexpr std::size_t frame_count = max_rewind_ticks + 1;

    std::size_t characters_;
    std::vector<Entity> entities_;
    std::size_t newest_ = 0;
};

/// A player's swing, on a tick in which it can hit.
struct Swing {
    Rect box;
    Blow blow;
};

/// A swing as its attacker's screen showed it.
struct RewoundSwing {
    Rect box;
    Vec2 source;
    CharacterFrame seen;
    CharacterFrame seen_a_tick_before;
    CharacterFrame now;
};

RewoundSwing rewind_swing(const Swing& swing, const PlayerRecord& attacker, const RewindHistory& history);

/// Whether the attacker saw the swing reach the character in the slot `victim`.
bool swing_connects(const RewoundSwing& swing, Slot victim, const Arena& arena);

/// An NPC's bite or blow.
struct NpcAttack {
    Slot npc = no_slot;
    Attack attack = Attack::none;
    int range_px = 0;  ///< Nobody who is further to the side than this can be hit.
};

NpcAttack attack_of(Slot npc, const NpcTraits& traits, const Level& level);

/// The NPC as the victim's screen showed it.
inline const Entity& rewind_npc(const NpcAttack& attack, const PlayerRecord& victim, const RewindHistory& history) {
    return history.rewind(victim.rewind_ticks)[attack.npc];
}

/// A quick test that rules out most players.
inline bool is_in_range(const NpcAttack& attack, const Entity& npc, const Entity& victim) {
    return std::abs(npc.x - victim.x) <= attack.range_px;
}

/// The blow, if the attack of the rewound `npc` reaches the player.
std::optional<Blow> attack_connects(const NpcAttack& attack, const Entity& npc, const PlayerState& victim,
                                    const Level& level);

}  // namespace scrump
