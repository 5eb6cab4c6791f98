#include "client/desktop/render/animation.hpp"

#include <array>

namespace scrump::desktop {
namespace {

constexpr auto player_animations = std::to_array<Animation>({
    {"idle"},
    {"run"},
    {"jump"},
    {"fall"},
    {"wall_slide"},
    {"dash"},
    {"stunned"},
    {"knocked_out"},
    {"swing", Repeat::once},
    {"swing_stick", Repeat::once},
    {"throw", Repeat::once},
});
constexpr std::size_t bare_swing = player_animations.size() - 3;
constexpr std::size_t stick_swing = bare_swing + 1;
constexpr std::size_t fruit_throw = bare_swing + 2;

constexpr auto dog_animations = std::to_array<Animation>({{"patrol"}, {"chase"}, {"sniff"}, {"return"}, {"flee"}});
constexpr auto keeper_animations =
    std::to_array<Animation>({{"patrol"}, {"chase"}, {"attack", Repeat::once}, {"flee"}, {"hide"}});

}  // namespace

std::span<const Animation> animations_of(EntityKind kind) {
    switch (kind) {
        case EntityKind::player: return player_animations;
        case EntityKind::dog: return dog_animations;
        case EntityKind::keeper: return keeper_animations;
        default: return {};
    }
}

void Animator::advance(const Entity& look, double elapsed_ms) {
    const bool same = look.same_as(look_);
    state_ms_ = same && look.state == look_.state ? state_ms_ + elapsed_ms : 0;
    action_ms_ = same && look.action == look_.action ? action_ms_ + elapsed_ms : 0;
    look_ = look;
}

bool Animator::acting() const {
    return look_.kind == EntityKind::player && (look_.action == Action::swing || look_.action == Action::throw_fruit);
}

std::size_t Animator::animation() const {
    if (acting()) {
        if (look_.action == Action::throw_fruit) return fruit_throw;
        return (look_.flags & Entity::has_stick) != 0 ? stick_swing : bare_swing;
    }
    // A newer server may send a state that this version has no picture of.
    const auto states = look_.kind == EntityKind::player ? bare_swing : animations_of(look_.kind).size();
    return look_.state < states ? look_.state : 0;
}

const Cel& Animator::cel_of(const Clip& clip) const {
    return clip.at(animation_ms(), animations_of(look_.kind)[animation()].repeat);
}

}  // namespace scrump::desktop
