#include "client/desktop/render/world_renderer.hpp"

#include <utility>

#include "client/desktop/render/world_batcher.hpp"

namespace scrump::desktop {

struct WorldRenderer::Parts {
    Parts(const Assets& assets, Arena arena) : texture(assets.texture()), batcher(assets.atlas(), std::move(arena)) {}

    const Texture& texture;
    WorldBatcher batcher;
    DrawCost cost;
};

WorldRenderer::WorldRenderer(const Assets& assets, Arena arena)
    : parts_(std::make_unique<Parts>(assets, std::move(arena))) {}

WorldRenderer::~WorldRenderer() = default;

void WorldRenderer::advance(const client::Scene& scene, std::span<const Event> events, double elapsed_ms) {
    parts_->batcher.advance(scene, events, elapsed_ms);
}

Viewport WorldRenderer::draw(RenderTarget& target, const client::Scene& scene, Point camera_centre) {
    const ScreenSize size = target.size();
    const SpriteBatch& batch = parts_->batcher.compose(scene, camera_centre, size.width, size.height);
    const std::int64_t calls_before = target.draw_calls();
    target.fill_quads(batch.plain());
    target.draw_quads(batch.textured(), parts_->texture);

    const std::size_t corners = batch.plain().size() + batch.textured().size();
    parts_->cost = {.draw_calls = static_cast<int>(target.draw_calls() - calls_before),
                    .quads = static_cast<int>(corners / 4)};
    return batch.viewport();
}

void WorldRenderer::set_screen_shake(bool enabled) { parts_->batcher.screen_shake = enabled; }

DrawCost WorldRenderer::last_cost() const { return parts_->cost; }

}  // namespace scrump::desktop
