#pragma once

#include <cstddef>
#include <span>

#include "client/desktop/render/appearance.hpp"
#include "client/desktop/render/clip.hpp"
#include "shared/game/entity.hpp"

namespace scrump::desktop {

/// One for each state, in the order of the states, and then a player's actions. Empty for other kinds.
std::span<const Animation> animations_of(EntityKind kind);
/// That of the state, whatever the action. Null for what is not a character, and for an unknown state.
const Animation* state_animation(const Entity& look);

/// Keeps one character's place in its animation. It counts time, never frames drawn.
class Animator {
public:
    /// A change of state or of action restarts that one's clock. Nothing else about `look` does.
    void advance(const Entity& look, double elapsed_ms);
    /// A keeper strikes again without leaving `attack`, so each blow is announced.
    void begin_blow() { state_ms_ = 0; }

    /// An index into animations_of(). An action is shown in place of the movement, whose clock runs on.
    std::size_t animation() const;
    double animation_ms() const { return acting() ? action_ms_ : state_ms_; }
    double state_ms() const { return state_ms_; }
    const Cel& cel_of(const Clip& clip) const;

private:
    bool acting() const;

    Entity look_;
    double state_ms_ = 0;
    double action_ms_ = 0;
};

}  // namespace scrump::desktop
