#include "client/desktop/render/render_target.hpp"

#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Graphics/Vertex.hpp>
#include <vector>

namespace scrump::desktop {

struct RenderTarget::Backend {
    sf::RenderTarget& target;
    std::vector<sf::Vertex> vertices = {};  ///< Only grows, so that a steady frame allocates nothing.
    std::int64_t draw_calls = 0;

    void draw(std::span<const Vertex> corners, sf::PrimitiveType shape, const sf::RenderStates& states) {
        if (vertices.size() < corners.size()) vertices.resize(corners.size());
        for (std::size_t index = 0; index < corners.size(); ++index) convert(corners[index], vertices[index]);
        // The window may have been resized, which would otherwise stretch what is drawn.
        target.setView(sf::View{sf::FloatRect{{}, sf::Vector2f{target.getSize()}}});
        target.draw(vertices.data(), corners.size(), shape, states);
        ++draw_calls;
    }

    /// Field by field, since SFML's constructors for a vertex and a colour are calls into its library.
    static void convert(const Vertex& from, sf::Vertex& to) {
        to.position = {from.position.x, from.position.y};
        to.texCoords = {from.texel.x, from.texel.y};
        to.color.r = from.colour.red;
        to.color.g = from.colour.green;
        to.color.b = from.colour.blue;
        to.color.a = from.colour.alpha;
    }
};

RenderTarget::RenderTarget(sf::RenderTarget& native) : backend_(std::make_unique<Backend>(Backend{native})) {}

RenderTarget::~RenderTarget() = default;

ScreenSize RenderTarget::size() const {
    const sf::Vector2u pixels = backend_->target.getSize();
    return {pixels.x, pixels.y};
}

std::int64_t RenderTarget::draw_calls() const { return backend_->draw_calls; }

void RenderTarget::clear() { backend_->target.clear(); }

void RenderTarget::fill_quads(std::span<const Vertex> corners) { backend_->draw(corners, sf::Quads, sf::BlendNone); }

void RenderTarget::draw_quads(std::span<const Vertex> corners, const Texture& texture) {
    backend_->draw(corners, sf::Quads, texture.native_.get());
}

void RenderTarget::draw_triangles(std::span<const Vertex> corners, const Texture& texture) {
    backend_->draw(corners, sf::Triangles, texture.native_.get());
}

}  // namespace scrump::desktop
