#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string_view>

#include "client/desktop/ui/geometry.hpp"

namespace scrump::desktop {

/// One character's pixels.
struct Glyph {
    static constexpr int accent_rows = 4;  ///< Over a capital.
    static constexpr int capital_rows = 7;
    static constexpr int height = accent_rows + capital_rows + 2;

    int width = 0;
    std::array<std::uint16_t, height> rows{};  ///< The lowest bit is the leftmost pixel.

    constexpr bool inked(int x, int y) const {
        return x >= 0 && x < width && y >= 0 && y < height && (rows[y] >> x & 1) != 0;
    }
    bool operator==(const Glyph&) const = default;
};

/// Reads the format of glyphs.txt, and adds every accented letter that its letters and marks can make.
/// Throws std::invalid_argument, naming the line.
std::map<char32_t, Glyph> read_glyphs(std::string_view source);

/// The smallest box that holds every inked pixel. A blank glyph's has no size.
Box ink_of(const Glyph& glyph);

/// Thickens upright strokes, but keeps open the gaps between them.
Glyph emboldened(const Glyph& glyph);

}  // namespace scrump::desktop
