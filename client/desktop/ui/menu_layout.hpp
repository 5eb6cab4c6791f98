#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/desktop/ui/font.hpp"
#include "client/desktop/ui/geometry.hpp"
#include "client/desktop/ui/menu_page.hpp"

namespace scrump::desktop {

/// Where the parts of a page go. Drawing and the mouse both use it, so they cannot disagree.
struct MenuLayout {
    MenuLayout(const MenuPage& page, const Font& font, Box screen);

    /// The row in this place, counting from the first that is visible.
    Box row(int place) const;
    std::optional<int> place_at(Spot spot) const;

    /// The part of a row to the right of its label.
    static Box control(Box row);
    static Box cell(Box row, int column, int columns);
    static std::optional<int> column_at(Box row, int columns, Spot spot);
    static Box slider_track(Box row);
    static Box star(Box row) { return {row.x, row.y, 19, row.height}; }

    Box panel;
    std::vector<std::string> message_lines;
    Box message;
    Box progress;
    Box rows;
    int row_pitch = 0;
    int visible_rows = 0;
};

}  // namespace scrump::desktop
