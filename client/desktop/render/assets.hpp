#pragma once

#include <SFML/Graphics/Color.hpp>
#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/Sprite.hpp>
#include <SFML/Graphics/Texture.hpp>
#include <memory>

#include "client/desktop/assets/asset_files.hpp"

namespace scrump::desktop {

struct Atlas;

inline constexpr int player_colour_count = 8;

/// The colour of a player's clothes, light enough for text on a dark ground. 0 is red and 1 is blue,
/// for the teams. Greater numbers wrap round.
sf::Color player_colour(int colour);

/// Each is 13 x 13 pixels, but for the logo. The pointer points right.
enum class Icon { heart, empty_heart, cashew, empty_cashew, basket, pointer, stick, crown, logo };

/// Every sheet, checked and packed into one texture. Needs a display.
class Assets {
public:
    /// Throws AssetError if a replacement sheet is unusable.
    explicit Assets(const AssetFiles& files = {});
    ~Assets();

    /// One texel to a pixel, with its origin at the top left.
    sf::Sprite icon(Icon icon) const;
    /// A player standing, with its origin at the feet, as it looks `elapsed_ms` into its animation.
    sf::Sprite player(int colour, double elapsed_ms = 0) const;
    const sf::Image& window_icon() const { return window_icon_; }

    const Atlas& atlas() const { return *atlas_; }
    const sf::Texture& texture() const { return texture_; }

private:
    std::unique_ptr<const Atlas> atlas_;
    sf::Texture texture_;
    sf::Image window_icon_;
};

}  // namespace scrump::desktop
