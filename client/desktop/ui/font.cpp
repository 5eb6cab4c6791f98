#include "client/desktop/ui/font.hpp"

#include <algorithm>

#include "shared/text/embedded_file.hpp"
#include "shared/text/unicode.hpp"

namespace scrump {
std::span<const EmbeddedFile> font_files();
}

namespace scrump::desktop {

Font::Font() {
    auto drawn = read_glyphs(font_files().front().contents);
    drawn[U' '] = drawn[U'\u00A0'] = Glyph{.width = 3};
    for (const auto& [character, glyph] : drawn) {
        indexes_[character] = glyphs_.size();
        glyphs_.push_back(glyph);
        // Arrows and other pictures are solid enough as they are.
        glyphs_.push_back(character >= U'←' ? glyph : emboldened(glyph));
    }
}

std::size_t Font::index_of(char32_t character, Weight weight) const {
    const auto found = indexes_.find(character);
    return (found != indexes_.end() ? found->second : indexes_.at(U'\uFFFD')) + (weight == Weight::bold ? 1 : 0);
}

std::vector<std::size_t> Font::shape(std::string_view text, Weight weight) const {
    std::vector<std::size_t> shaped;
    for (const char32_t character : composed(from_utf8(text))) {
        if (!is_combining_mark(character)) shaped.push_back(index_of(character, weight));
    }
    return shaped;
}

int Font::width(std::string_view text, Weight weight) const {
    int total = 0;
    for (const std::size_t index : shape(text, weight)) total += glyphs_[index].width + letter_gap;
    return std::max(total - letter_gap, 0);
}

std::size_t Font::count_that_fit(std::u32string_view text, int max_width, Weight weight) const {
    int total = -letter_gap;
    for (std::size_t count = 0; count < text.size(); ++count) {
        if (!is_combining_mark(text[count])) total += glyphs_[index_of(text[count], weight)].width + letter_gap;
        if (total > max_width) return count;
    }
    return text.size();
}

std::string Font::shortened(std::string_view text, int max_width, Weight weight) const {
    if (width(text, weight) <= max_width) return std::string{text};
    const auto characters = composed(from_utf8(text));
    const int room = max_width - width("…", weight) - letter_gap;
    return to_utf8(characters.substr(0, count_that_fit(characters, room, weight))) + "…";
}

std::vector<std::string> Font::wrapped(std::string_view text, int max_width, int indent) const {
    const auto characters = composed(from_utf8(text));
    std::vector<std::string> lines;
    for (std::u32string_view rest = characters; !rest.empty();) {
        const auto paragraph = rest.substr(0, rest.find(U'\n'));
        auto length = count_that_fit(paragraph, lines.empty() ? max_width - indent : max_width, Weight::regular);
        if (length < paragraph.size()) {
            const auto space = paragraph.rfind(U' ', length);
            length = space != std::u32string_view::npos && space > 0 ? space : std::max<std::size_t>(length, 1);
        }
        lines.push_back(to_utf8(rest.substr(0, length)));
        rest.remove_prefix(length);
        if (rest.starts_with(U' ') || rest.starts_with(U'\n')) rest.remove_prefix(1);
    }
    return lines;
}

}  // namespace scrump::desktop
