#include "client/desktop/ui/canvas.hpp"

#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/RenderTarget.hpp>
#include <cmath>
#include <numbers>
#include <stdexcept>

namespace scrump::desktop {
namespace {

// The sheet is a grid. Its first cell is solid, for shapes; then each glyph has a cell, and its outline the next.
constexpr int cell_px = 16;
constexpr int cells_across = 64;
const sf::FloatRect solid_texels{4, 4, 8, 8};

Spot cell_of(std::size_t glyph, bool outline) {
    const int cell = 1 + 2 * static_cast<int>(glyph) + (outline ? 1 : 0);
    return {cell % cells_across * cell_px, cell / cells_across * cell_px};
}

void paint(sf::Image& sheet, Box box) {
    for (int y = box.y; y < box.bottom(); ++y) {
        for (int x = box.x; x < box.right(); ++x) sheet.setPixel(x, y, sf::Color::White);
    }
}

sf::Image paint_sheet(std::span<const Glyph> glyphs) {
    sf::Image sheet;
    sheet.create(cells_across * cell_px, cell_of(glyphs.size(), true).y + cell_px, sf::Color::Transparent);
    paint(sheet, {0, 0, cell_px, cell_px});
    for (std::size_t index = 0; index < glyphs.size(); ++index) {
        const Spot body = cell_of(index, false);
        const Spot outline = cell_of(index, true);
        for (int y = 0; y < Glyph::height; ++y) {
            for (int x = 0; x < glyphs[index].width; ++x) {
                if (!glyphs[index].inked(x, y)) continue;
                paint(sheet, {body.x + x + 1, body.y + y + 1, 1, 1});
                paint(sheet, {outline.x + x, outline.y + y, 3, 3});
            }
        }
    }
    return sheet;
}

sf::FloatRect to_rect(Box box) { return sf::FloatRect{sf::IntRect{box.x, box.y, box.width, box.height}}; }

}  // namespace

Canvas::Canvas(const Font& font) : font_(font) {
    if (!glyph_sheet_.loadFromImage(paint_sheet(font.glyphs())))
        throw std::runtime_error("cannot make the font's texture");
}

void Canvas::begin(sf::RenderTarget& target) {
    target_ = &target;
    const sf::Vector2i size{target.getSize()};
    scale_ = interface_scale(size.x, size.y);
    area_ = {0, 0, (size.x + scale_ - 1) / scale_, (size.y + scale_ - 1) / scale_};
    set_origin();
}

void Canvas::finish() {
    if (batch_.empty()) return;
    target_->setView(sf::View{sf::FloatRect{{}, sf::Vector2f{target_->getSize()}}});
    target_->draw(batch_.data(), batch_.size(), sf::Triangles, batch_texture_);
    batch_.clear();
}

void Canvas::set_origin(sf::Vector2f screen_pixel) {
    const auto scale = static_cast<float>(scale_);
    to_screen_ = sf::Transform{}.translate(std::round(screen_pixel.x), std::round(screen_pixel.y)).scale(scale, scale);
}

void Canvas::use(const sf::Texture& texture) {
    if (&texture != batch_texture_) finish();
    batch_texture_ = &texture;
}

void Canvas::quad(const sf::Transform& place, sf::FloatRect shape, sf::FloatRect texels, sf::Color colour) {
    const auto corner = [&](float across, float down) {
        batch_.emplace_back(place.transformPoint(shape.left + shape.width * across, shape.top + shape.height * down),
                            colour,
                            sf::Vector2f{texels.left + texels.width * across, texels.top + texels.height * down});
    };
    corner(0, 0), corner(1, 0), corner(0, 1);
    corner(1, 0), corner(1, 1), corner(0, 1);
}

void Canvas::fill(Box box, sf::Color colour) {
    if (box.width <= 0 || box.height <= 0) return;
    use(glyph_sheet_);
    quad(to_screen_, to_rect(box), solid_texels, colour);
}

void Canvas::fill_rounded(Box box, sf::Color colour) {
    fill({box.x + 1, box.y, box.width - 2, 1}, colour);
    fill({box.x, box.y + 1, box.width, box.height - 2}, colour);
    fill({box.x + 1, box.bottom() - 1, box.width - 2, 1}, colour);
}

void Canvas::line(sf::Vector2f from, sf::Vector2f to, sf::Color colour) {
    const sf::Vector2f along = to - from;
    const float degrees = std::atan2(along.y, along.x) * 180 / std::numbers::pi_v<float>;
    use(glyph_sheet_);
    quad(sf::Transform{to_screen_}.translate(from).rotate(degrees), {0, 0, std::hypot(along.x, along.y), 1},
         solid_texels, colour);
}

int Canvas::text(std::string_view text, Spot at, const TextStyle& style) {
    const int width = font_.width(text, style.weight) * style.zoom;
    if (style.align != Align::left) at.x -= style.align == Align::centre ? width / 2 : width;
    const auto glyphs = font_.shape(text, style.weight);
    if (style.outlined) outline_run(glyphs, at, style.zoom, palette::faded(palette::ink, style.colour.a / 255.0));
    glyph_run(glyphs, at, style.zoom, false, style.colour);
    return width;
}

void Canvas::outline_run(const std::vector<std::size_t>& glyphs, Spot at, int zoom, sf::Color colour) {
    if (zoom == 1) return glyph_run(glyphs, at, zoom, true, colour);
    // The sheet's outline would grow with the letters. Copies of them give a thin one, with a shadow below.
    const int width = (zoom + 2) / 3;
    for (const int dy : {-width, width, 2 * width}) {
        for (const int dx : {-width, width}) glyph_run(glyphs, {at.x + dx, at.y + dy}, zoom, false, colour);
    }
}

void Canvas::glyph_run(const std::vector<std::size_t>& glyphs, Spot at, int zoom, bool outline, sf::Color colour) {
    use(glyph_sheet_);
    for (const std::size_t index : glyphs) {
        const Glyph& glyph = font_.glyphs()[index];
        // Over half of a cell is clear, and under software GL a clear pixel costs as much as any other.
        if (const Box ink = ink_of(glyph); ink.width > 0) {
            const Box part = ink.inset(outline ? -1 : 0);
            const Spot cell = cell_of(index, outline);
            const Box shape{at.x + part.x * zoom, at.y + (part.y - Glyph::accent_rows) * zoom, part.width * zoom,
                            part.height * zoom};
            quad(to_screen_, to_rect(shape), to_rect(part.moved(cell.x + 1, cell.y + 1)), colour);
        }
        at.x += (glyph.width + Font::letter_gap) * zoom;
    }
}

void Canvas::sprite(const sf::Sprite& sprite, Spot at, int zoom) {
    use(*sprite.getTexture());
    const auto size = static_cast<float>(zoom);
    const auto place = sf::Transform{to_screen_}.translate(sf::Vector2f{sf::Vector2i{at.x, at.y}}).scale(size, size);
    quad(place * sprite.getTransform(), sprite.getLocalBounds(), sf::FloatRect{sprite.getTextureRect()},
         sprite.getColor());
}

}  // namespace scrump::desktop
