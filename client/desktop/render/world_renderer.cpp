#include "client/desktop/world/world_view.hpp"

#include <SFML/Graphics/RenderTarget.hpp>
#include <utility>

#include "client/desktop/world/stage.hpp"

namespace scrump::desktop {

struct WorldView::Parts {
    Parts(const Assets& assets, Arena arena) : texture(assets.texture()), stage(assets.atlas(), std::move(arena)) {}

    const sf::Texture& texture;
    Stage stage;
    DrawCost cost;
};

WorldView::WorldView(const Assets& assets, Arena arena) : parts_(std::make_unique<Parts>(assets, std::move(arena))) {}

WorldView::~WorldView() = default;

void WorldView::advance(const client::Scene& scene, std::span<const Event> events, double elapsed_ms) {
    parts_->stage.advance(scene, events, elapsed_ms);
}

Viewport WorldView::draw(sf::RenderTarget& target, const client::Scene& scene, Point camera_centre) {
    const sf::Vector2u size = target.getSize();
    const SpriteBatch& batch = parts_->stage.compose(scene, camera_centre, size.x, size.y);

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

void WorldView::set_screen_shake(bool enabled) { parts_->stage.screen_shake = enabled; }

DrawCost WorldView::last_cost() const { return parts_->cost; }

}  // namespace scrump::desktop
