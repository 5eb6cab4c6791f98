#pragma once

#include <SFML/Graphics/Color.hpp>
#include <algorithm>

/// The interface's colours, which are among the art's.
namespace scrump::desktop::palette {

inline const sf::Color ink{0x1F1528FF};
inline const sf::Color well{0x281D38FF};
inline const sf::Color panel{0x35284AFF};
inline const sf::Color raised{0x4B3A66FF};
inline const sf::Color rim{0x6E5A8CFF};
inline const sf::Color muted{0xAE9DC4FF};
inline const sf::Color cream{0xFFF4DCFF};
inline const sf::Color pale_gold{0xFFE896FF};
inline const sf::Color gold{0xFFC83DFF};
inline const sf::Color amber{0xD9822BFF};
inline const sf::Color pale_wood{0xC98F55FF};
inline const sf::Color wood{0x96593AFF};
inline const sf::Color dark_wood{0x613530FF};
inline const sf::Color leaf{0x6FBF45FF};
inline const sf::Color dark_leaf{0x37804AFF};
inline const sf::Color red{0xE8434AFF};
inline const sf::Color sky{0x7FD4F0FF};

/// `opacity` runs from 0 to 1.
inline sf::Color faded(sf::Color colour, double opacity) {
    colour.a = static_cast<sf::Uint8>(colour.a * std::clamp(opacity, 0.0, 1.0));
    return colour;
}

}  // namespace scrump::desktop::palette
