#include <ranges>

#include "client/desktop/hud/hud.hpp"
#include "client/desktop/ui/widgets.hpp"

namespace scrump::desktop {
namespace {

using namespace palette;

constexpr double happening_ms = 5000;
constexpr double chat_ms = 12000;
constexpr double fade_ms = 600;

double opacity_of(const FeedLine& line, double lifetime_ms) {
    return std::min((lifetime_ms - line.age_ms) / fade_ms, 1.0);
}

sf::Color name_colour(const FeedLine& line) { return line.colour ? player_colour(*line.colour) : muted; }

}  // namespace

void draw_happenings(const Hud& hud, const Feed& feed, int top) {
    Canvas& canvas = hud.canvas;
    for (const FeedLine& line : feed.happenings()) {
        const double opacity = opacity_of(line, happening_ms);
        if (opacity <= 0) continue;
        const std::string name = canvas.font().shortened(line.name, 80);
        const std::string text = canvas.font().shortened(line.text, 160);
        const int width = canvas.font().width(name + text) + 8;
        const Box plate{canvas.area().width - 6 - width, top, width, 12};
        draw_plate(canvas, plate, opacity);
        canvas.text(name, {plate.x + 4, top + 2}, {.colour = faded(name_colour(line), opacity)});
        canvas.text(text, {plate.right() - 4, top + 2}, {.colour = faded(cream, opacity), .align = Align::right});
        top += 13;
    }
}

void draw_chat(Canvas& canvas, const Feed& feed, int bottom, bool typing) {
    const Font& font = canvas.font();
    const int ceiling = bottom - (typing ? 14 : 7) * Font::line_height;
    for (const FeedLine& line : feed.chat() | std::views::reverse) {
        const double opacity = typing ? 1 : opacity_of(line, chat_ms);
        const std::string name = font.shortened(line.name, chat_width / 2, Weight::bold);
        const int name_width = name.empty() ? 0 : font.width(name, Weight::bold) + Font::letter_gap;
        const auto pieces = font.wrapped(line.text, chat_width - 8, name_width);
        const int top = bottom - static_cast<int>(pieces.size()) * Font::line_height;
        const bool is_newest = &line == &feed.chat().back();
        if (opacity <= 0 || (top < ceiling && !is_newest)) return;
        for (int row = 0; row < std::ssize(pieces); ++row) {
            const int indent = row == 0 ? name_width : 0;
            const int y = top + row * Font::line_height;
            canvas.fill({6, y, typing ? chat_width : indent + font.width(pieces[row]) + 8, Font::line_height},
                        faded(ink, 0.65 * opacity));
            canvas.text(pieces[row], {10 + indent, y + 2}, {.colour = faded(name.empty() ? gold : cream, opacity)});
        }
        canvas.text(name, {10, top + 2}, {.colour = faded(name_colour(line), opacity), .weight = Weight::bold});
        bottom = top - 1;
    }
}

}  // namespace scrump::desktop
