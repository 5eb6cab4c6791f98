#pragma once

#include <cstddef>
#include <vector>

#include "client/desktop/render/sprite_batch.hpp"

namespace scrump::desktop {

/// Its place is a function of its age, so it flies the same at any frame rate.
struct Particle {
    const Clip* clip = nullptr;  ///< Plays once, and then the particle is gone.
    const Cel* still = nullptr;  ///< Instead of a clip: one picture that fades out over `fade_ms`.
    Point start = {};
    Point velocity = {};  ///< px/s
    float gravity = 0;    ///< px/s²
    SpriteStyle style = {};
    float fade_ms = 0;
    bool behind = false;  ///< Drawn under the characters.
    float age_ms = 0;
};

class Particles {
public:
    static constexpr std::size_t limit = 1024;

    /// Past the limit, new ones are dropped.
    void add(const Particle& particle);
    void advance(double elapsed_ms);
    void draw(SpriteBatch& batch, bool behind) const;

private:
    std::vector<Particle> particles_;
};

}  // namespace scrump::desktop
