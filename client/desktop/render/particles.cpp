#include "client/desktop/render/particles.hpp"

#include <algorithm>

#include "client/desktop/render/placement.hpp"

namespace scrump::desktop {

void Particles::add(const Particle& particle) {
    if (particles_.size() < limit) particles_.push_back(particle);
}

void Particles::advance(double elapsed_ms) {
    for (auto& particle : particles_) particle.age_ms += static_cast<float>(elapsed_ms);
    std::erase_if(particles_, [](const Particle& particle) {
        return particle.age_ms >= (particle.clip ? static_cast<float>(particle.clip->duration_ms()) : particle.fade_ms);
    });
}

void Particles::draw(SpriteBatch& batch, bool behind) const {
    for (const auto& particle : particles_) {
        if (particle.behind != behind) continue;
        const float seconds = particle.age_ms / 1000;
        const Point place = moved(particle.start, particle.velocity.x * seconds,
                                  (particle.velocity.y + particle.gravity * seconds / 2) * seconds);
        SpriteStyle style = particle.style;
        if (!particle.clip) {
            const float left = std::min(1.F, 2 * (1 - particle.age_ms / particle.fade_ms));
            style.tint.alpha = static_cast<std::uint8_t>(style.tint.alpha * left);
        }
        batch.add(particle.clip ? particle.clip->at(particle.age_ms, Repeat::once) : *particle.still, place, style);
    }
}

}  // namespace scrump::desktop
