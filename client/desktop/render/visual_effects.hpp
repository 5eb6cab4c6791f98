#pragma once

#include <span>

#include "client/desktop/world/cast.hpp"
#include "client/desktop/world/particles.hpp"
#include "client/desktop/world/tile_marks.hpp"
#include "shared/math/random.hpp"

namespace scrump::desktop {

/// Turns what happens into dust, sparks, trails and screen shake.
class Feedback {
public:
    Feedback(const Atlas& atlas, const TileMarks& marks) : atlas_(atlas), marks_(marks) {}

    /// `cast` has been advanced already.
    void advance(const client::Scene& scene, const Cast& cast, std::span<const Event> events, double elapsed_ms);

    const Particles& particles() const { return particles_; }
    /// In world pixels. Only blows that one's own player gives or takes shake the screen.
    Point shake() const;

private:
    void show(const Event& event, Point feet);
    void trail(const client::SceneEntity& entity, const Actor& actor, double elapsed_ms);
    void kick_up(Point feet, float sideways);
    void burst(const Clip& clip, Point middle, int count, float speed, float gravity);

    const Atlas& atlas_;
    const TileMarks& marks_;
    Particles particles_;
    Random dice_;
    double shake_ms_ = 0;  ///< How much longer it lasts.
};

}  // namespace scrump::desktop
