#pragma once

#include <string>
#include <vector>

#include "client/desktop/hud/feed.hpp"
#include "client/desktop/ui/font.hpp"

namespace scrump::desktop {

inline constexpr int chat_width = 250;

/// A line of chat, broken into rows. The first row follows the name.
struct ChatBlock {
    const FeedLine* line = nullptr;
    std::string name;
    int name_width = 0;
    std::vector<std::string> rows;
    int top = 0;
};

/// Stacks the chat upward from `bottom`, newest first, while it fits in `max_rows`. The newest is never left out.
std::vector<ChatBlock> lay_out_chat(const Font& font, const Feed& feed, int bottom, int max_rows);

}  // namespace scrump::desktop
