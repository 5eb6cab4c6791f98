#pragma once

#include <SFML/Graphics/Sprite.hpp>
#include <SFML/Graphics/Texture.hpp>
#include <SFML/Graphics/Vertex.hpp>
#include <string_view>
#include <vector>

#include "client/desktop/ui/font.hpp"
#include "client/desktop/ui/geometry.hpp"
#include "client/desktop/ui/palette.hpp"

namespace scrump::desktop {

enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
    sf::Color colour = palette::cream;
    Weight weight = Weight::regular;
    Align align = Align::left;
    bool outlined = false;  ///< For text over the world.
    int zoom = 1;
};

/// Draws the interface in its own pixels. Text and shapes share a texture, so any run of them is one draw call.
class Canvas {
public:
    /// Needs a display. `font` must outlive the canvas.
    explicit Canvas(const Font& font);

    /// Nothing reaches the target until `finish`.
    void begin(sf::RenderTarget& target);
    void finish();

    const Font& font() const { return font_; }
    Box area() const { return area_; }
    int scale() const { return scale_; }
    /// Puts (0, 0) at this screen pixel, so that a label can move as finely as the world does.
    void set_origin(sf::Vector2f screen_pixel = {});

    void fill(Box box, sf::Color colour);
    /// With its corner pixels left out.
    void fill_rounded(Box box, sf::Color colour);
    void line(sf::Vector2f from, sf::Vector2f to, sf::Color colour);
    /// `at.y` is the top of a capital. Returns the width.
    int text(std::string_view text, Spot at, const TextStyle& style = {});
    /// Puts the sprite's origin at `at`, and keeps its colour, scale and rotation.
    void sprite(const sf::Sprite& sprite, Spot at, int zoom = 1);

private:
    void use(const sf::Texture& texture);
    void quad(const sf::Transform& place, sf::FloatRect shape, sf::FloatRect texels, sf::Color colour);
    void outline_run(const std::vector<std::size_t>& glyphs, Spot at, int zoom, sf::Color colour);
    void glyph_run(const std::vector<std::size_t>& glyphs, Spot at, int zoom, bool outline, sf::Color colour);

    const Font& font_;
    sf::Texture glyph_sheet_;
    sf::RenderTarget* target_ = nullptr;
    const sf::Texture* batch_texture_ = nullptr;
    std::vector<sf::Vertex> batch_;
    sf::Transform to_screen_;
    Box area_ = smallest_interface;
    int scale_ = 1;
};

}  // namespace scrump::desktop
