#include "client/desktop/render/world_renderer.hpp"

#include <SFML/Graphics/RenderTarget.hpp>
#include <utility>

#include "client/desktop/render/world_batcher.hpp"

namespace scrump::desktop {

struct WorldRenderer::Parts {
    Parts(const Assets& assets, Arena arena) : texture(assets.texture()), batcher(assets.atlas(), std::move(arena)) {}

    const sf::Texture& texture;
    WorldBatcher batcher;
    DrawCost cost;
};

WorldRenderer::WorldRenderer(const Assets& assets, Arena arena)
    : parts_(std::make_unique<Parts>(assets, std::move(arena))) {}

WorldRenderer::~WorldRenderer() = default;

void WorldRenderer::advance(const client::Scene& scene, std::span<const Event> events, double elapsed_ms) {
    parts_->batcher.advance(scene, events, elapsed_ms);
}

Viewport WorldRenderer::draw(sf::RenderTarget& target, const client::Scene& scene, Point camera_centre) {
    const sf::Vector2u size = target.getSize();
    const SpriteBatch& batch = parts_->batcher.compose(scene, camera_centre, size.x, size.y);

    parts_->cost = {};
    const auto submit = [&](std::span<const sf::Vertex> quads, const sf::RenderStates& states) {
        target.draw(quads.data(), quads.size(), sf::Quads, states);
        ++parts_->cost.draw_calls;
        parts_->cost.quads += static_cast<int>(quads.size() / 4);
    };
    const sf::View callers_view = target.getView();
    target.setView(sf::View(sf::FloatRect({}, sf::Vector2f(size))));
    submit(batch.plain(), sf::BlendNone);
    submit(batch.textured(), &parts_->texture);
    target.setView(callers_view);
    return batch.viewport();
}

void WorldRenderer::set_screen_shake(bool enabled) { parts_->batcher.screen_shake = enabled; }

DrawCost WorldRenderer::last_cost() const { return parts_->cost; }

}  // namespace scrump::desktop
