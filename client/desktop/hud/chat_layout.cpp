#include "client/desktop/hud/chat_layout.hpp"

#include <ranges>

namespace scrump::desktop {

std::vector<ChatBlock> lay_out_chat(const Font& font, const Feed& feed, int bottom, int max_rows) {
    const int ceiling = bottom - max_rows * Font::line_height;
    std::vector<ChatBlock> blocks;
    for (const FeedLine& line : feed.chat() | std::views::reverse) {
        ChatBlock block{.line = &line, .name = font.shortened(line.name, chat_width / 2, Weight::bold)};
        if (!block.name.empty()) block.name_width = font.width(block.name, Weight::bold) + Font::letter_gap;
        block.rows = font.wrapped(line.text, chat_width - 8, block.name_width);
        block.top = bottom - static_cast<int>(block.rows.size()) * Font::line_height;
        if (block.top < ceiling && !blocks.empty()) break;
        bottom = block.top - 1;
        blocks.push_back(std::move(block));
    }
    return blocks;
}

}  // namespace scrump::desktop
