#pragma once

#include <cstddef>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "client/desktop/ui/glyph.hpp"

namespace scrump::desktop {

enum class Weight : std::uint8_t { regular, bold };

/// The game's pixel font: which glyphs a text is made of, and how much room they take.
class Font {
public:
    static constexpr int line_height = 12;
    static constexpr int letter_gap = 1;

    Font();

    /// Every glyph of both weights.
    std::span<const Glyph> glyphs() const { return glyphs_; }
    /// Indexes into `glyphs`. A character that the font lacks is shown as a box.
    std::vector<std::size_t> shape(std::string_view text, Weight weight = Weight::regular) const;

    int width(std::string_view text, Weight weight = Weight::regular) const;
    /// Cuts the end off, and shows that with an ellipsis, if the text is too wide.
    std::string shortened(std::string_view text, int max_width, Weight weight = Weight::regular) const;
    /// Breaks at line feeds and spaces, and inside a word only if it is wider than a line.
    /// The first line is `indent` narrower than the rest.
    std::vector<std::string> wrapped(std::string_view text, int max_width, int indent = 0) const;

private:
    std::size_t index_of(char32_t character, Weight weight) const;
    std::size_t count_that_fit(std::u32string_view text, int max_width, Weight weight) const;

    std::vector<Glyph> glyphs_;  ///< Each regular glyph is followed by its bold one.
    std::map<char32_t, std::size_t> indexes_;
};

}  // namespace scrump::desktop
