#include "client/desktop/ui/glyph.hpp"

#include <algorithm>
#include <bit>
#include <iterator>
#include <optional>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

#include "shared/text/unicode.hpp"

namespace scrump::desktop {
namespace {

using Glyphs = std::map<char32_t, Glyph>;
using Words = std::vector<std::string>;

constexpr int widest_glyph = 12;
constexpr char32_t last_accented_letter = 0x1EFF;

char32_t character_named(const std::string& word) {
    if (word.starts_with("U+")) return static_cast<char32_t>(std::stoul(word.substr(2), nullptr, 16));
    return from_utf8(word).front();
}

void read_row(const Words& words, const std::u32string& block, int row, Glyphs& glyphs) {
    if (words.size() != block.size()) throw std::invalid_argument("it does not have one row for each character");
    if (row >= Glyph::height) throw std::invalid_argument("the block has too many rows");
    for (std::size_t index = 0; index < words.size(); ++index) {
        Glyph& glyph = glyphs[block[index]];
        const auto width = static_cast<int>(words[index].size());
        if (width > widest_glyph) throw std::invalid_argument("a glyph is too wide");
        if (glyph.width != 0 && glyph.width != width) throw std::invalid_argument("a glyph changes its width");
        glyph.width = width;
        for (int x = 0; x < width; ++x) {
            if (words[index][x] == '#') glyph.rows[row] |= static_cast<std::uint16_t>(1 << x);
        }
    }
}

void read_lookalikes(const Words& pairs, Glyphs& glyphs) {
    for (const auto& word : pairs) {
        const auto pair = from_utf8(word);
        if (pair.size() != 2 || !glyphs.contains(pair[1])) throw std::invalid_argument(word + " is not a known pair");
        glyphs[pair[0]] = glyphs[pair[1]];
    }
}

int first_inked_row(const Glyph& glyph) {
    return static_cast<int>(std::ranges::find_if(glyph.rows, [](auto row) { return row != 0; }) - glyph.rows.begin());
}

bool goes_above(const Glyph& mark) { return first_inked_row(mark) < Glyph::accent_rows + Glyph::capital_rows; }

Glyph with_mark(const Glyph& letter, const Glyph& mark) {
    // Marks are drawn in a capital's top two rows. One clear row parts them from the letter, where there is room.
    const int lift =
        goes_above(mark) ? std::min(Glyph::accent_rows + 3 - first_inked_row(letter), Glyph::accent_rows) : 0;
    Glyph both{.width = std::max(letter.width, mark.width)};
    for (int y = 0; y < Glyph::height; ++y) {
        int row = letter.rows[y] << (both.width - letter.width) / 2;
        if (y + lift >= 0 && y + lift < Glyph::height) row |= mark.rows[y + lift] << (both.width - mark.width + 1) / 2;
        both.rows[y] = static_cast<std::uint16_t>(row);
    }
    return both;
}

std::optional<Glyph> put_together(const std::u32string& parts, const Glyphs& glyphs) {
    if (!std::ranges::all_of(parts, [&](char32_t part) { return glyphs.contains(part); })) return std::nullopt;
    Glyph glyph = glyphs.at(parts.front());
    for (const char32_t part : parts.substr(1)) {
        const Glyph& mark = glyphs.at(part);
        const bool dotted = glyphs.contains(U'i') && glyphs.contains(U'ı') && glyph == glyphs.at(U'i');
        glyph = with_mark(dotted && goes_above(mark) ? glyphs.at(U'ı') : glyph, mark);
    }
    return glyph;
}

void add_accented_letters(Glyphs& glyphs) {
    for (char32_t character = U'À'; character <= last_accented_letter; ++character) {
        if (glyphs.contains(character)) continue;
        if (const auto glyph = put_together(decomposed(character), glyphs)) glyphs[character] = *glyph;
    }
}

}  // namespace

Glyphs read_glyphs(std::string_view source) {
    Glyphs glyphs;
    std::u32string block;
    int row = 0;
    std::istringstream lines{std::string{source}};
    std::string line;
    for (int number = 1; std::getline(lines, line); ++number) {
        if (line.empty() || line.starts_with("//")) continue;
        std::istringstream rest{line.substr(1)};
        const Words words{std::istream_iterator<std::string>{rest}, {}};
        try {
            if (line.front() == ':') {
                block.clear();
                std::ranges::transform(words, std::back_inserter(block), character_named);
                row = Glyph::accent_rows;
            } else if (line.front() == '=') {
                read_lookalikes(words, glyphs);
            } else {
                read_row(words, block, row++, glyphs);
            }
        } catch (const std::invalid_argument& error) {
            throw std::invalid_argument("font line " + std::to_string(number) + ": " + error.what());
        }
    }
    add_accented_letters(glyphs);
    return glyphs;
}

Box ink_of(const Glyph& glyph) {
    unsigned columns = 0;
    int bottom = 0;
    for (int y = 0; y < Glyph::height; ++y) {
        columns |= glyph.rows[y];
        if (glyph.rows[y] != 0) bottom = y + 1;
    }
    if (columns == 0) return {};
    const int left = std::countr_zero(columns), top = first_inked_row(glyph);
    return {left, top, static_cast<int>(std::bit_width(columns)) - left, bottom - top};
}

Glyph emboldened(const Glyph& glyph) {
    Glyph bold{.width = glyph.width + 1};
    std::ranges::transform(glyph.rows, bold.rows.begin(), [](std::uint16_t row) {
        const int narrow_gaps = ~row & row << 1 & row >> 1;
        return static_cast<std::uint16_t>((row | row << 1) & ~narrow_gaps);
    });
    return bold;
}

}  // namespace scrump::desktop
