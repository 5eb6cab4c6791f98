#include "client/desktop/render/png.hpp"

#include <SFML/Graphics/Image.hpp>
#include <SFML/System/Err.hpp>
#include <cstring>
#include <ostream>

namespace scrump::desktop {

std::optional<Image> decode_png(std::string_view bytes) {
    sf::Image png;
    auto* const complaints = sf::err().rdbuf(nullptr);
    const bool decoded = png.loadFromMemory(bytes.data(), bytes.size());
    sf::err().rdbuf(complaints);
    if (!decoded) return std::nullopt;

    const sf::Vector2u size = png.getSize();
    Image image{static_cast<int>(size.x), static_cast<int>(size.y), std::vector<Colour>(size.x * size.y)};
    std::memcpy(static_cast<void*>(image.pixels.data()), png.getPixelsPtr(), image.pixels.size() * sizeof(Colour));
    return image;
}

}  // namespace scrump::desktop
