#include "client/desktop/render/assets.hpp"

#include <array>
#include <string>

#include "client/desktop/render/atlas.hpp"
#include "client/desktop/render/sheet_cutter.hpp"

namespace scrump::desktop {
namespace {

const sf::Uint8* bytes_of(const Image& image) { return reinterpret_cast<const sf::Uint8*>(image.pixels.data()); }

sf::Sprite sprite_of(const sf::Texture& texture, const Cel& cel) {
    return {texture, {cel.area.x, cel.area.y, cel.area.width, cel.area.height}};
}

}  // namespace

sf::Color player_colour(int colour) {
    constexpr std::array<sf::Uint32, player_colour_count> rgba{0xff6a60ff, 0x6aacffff, 0xffc83dff, 0x8ed838ff,
                                                               0xb888f4ff, 0xf890c4ff, 0xf89440ff, 0x2cd8c8ff};
    return sf::Color(rgba[static_cast<std::size_t>(colour) % rgba.size()]);
}

Assets::Assets(const AssetFiles& files) {
    auto atlas = std::make_unique<Atlas>(files);
    const Image icon = read_png(files, "window_icon.png");
    window_icon_.create(static_cast<unsigned>(icon.width), static_cast<unsigned>(icon.height), bytes_of(icon));

    const Image image = std::move(atlas->image);
    if (!texture_.create(static_cast<unsigned>(image.width), static_cast<unsigned>(image.height))) {
        throw AssetError("the sheets need a texture of " + std::to_string(image.width) + " x " +
                         std::to_string(image.height) + " pixels, which the graphics driver cannot make");
    }
    texture_.update(bytes_of(image));
    atlas_ = std::move(atlas);
}

Assets::~Assets() = default;

sf::Sprite Assets::icon(Icon icon) const {
    return sprite_of(texture_, atlas_->icons.at(static_cast<std::size_t>(icon)).cels.front());
}

sf::Sprite Assets::player(int colour, double elapsed_ms) const {
    const auto& skins = atlas_->player.skins;
    const auto& idle = skins[static_cast<std::size_t>(colour) % skins.size()].front();
    const Cel& cel = idle.sideways.at(elapsed_ms);
    auto sprite = sprite_of(texture_, cel);
    sprite.setOrigin(static_cast<float>(-cel.left), static_cast<float>(-cel.top));
    return sprite;
}

}  // namespace scrump::desktop
