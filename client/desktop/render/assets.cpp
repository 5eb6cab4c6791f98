#include "client/desktop/render/assets.hpp"

#include <array>
#include <string>

#include "client/desktop/render/atlas.hpp"
#include "client/desktop/render/placement.hpp"
#include "client/desktop/render/sheet_cutter.hpp"

namespace scrump::desktop {
namespace {

Sprite sprite_of(const Texture& texture, const Cel& cel) { return {&texture, cel.area}; }

}  // namespace

Colour player_colour(int colour) {
    constexpr std::array<std::uint32_t, player_colour_count> packed{0xff6a60ff, 0x6aacffff, 0xffc83dff, 0x8ed838ff,
                                                                    0xb888f4ff, 0xf890c4ff, 0xf89440ff, 0x2cd8c8ff};
    return rgba(packed[static_cast<std::size_t>(colour) % packed.size()]);
}

Assets::Assets(const AssetFiles& files) {
    auto atlas = std::make_unique<Atlas>(files);
    window_icon_ = read_png(files, "window_icon.png");

    const Image image = std::move(atlas->image);
    if (!texture_.upload(image)) {
        throw AssetError("the sheets need a texture of " + std::to_string(image.width) + " x " +
                         std::to_string(image.height) + " pixels, which the graphics driver cannot make");
    }
    atlas_ = std::move(atlas);
}

Assets::~Assets() = default;

Sprite Assets::icon(Icon icon) const {
    return sprite_of(texture_, atlas_->icons.at(static_cast<std::size_t>(icon)).cels.front());
}

Sprite Assets::player(int colour, double elapsed_ms) const {
    const auto& skins = atlas_->player.skins;
    const auto& idle = skins[static_cast<std::size_t>(colour) % skins.size()].front();
    const Cel& cel = idle.sideways.at(elapsed_ms);
    auto sprite = sprite_of(texture_, cel);
    sprite.origin = point(-cel.left, -cel.top);
    return sprite;
}

}  // namespace scrump::desktop
