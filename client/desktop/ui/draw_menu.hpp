#pragma once

#include "client/desktop/ui/canvas.hpp"
#include "client/desktop/ui/menu.hpp"

namespace scrump::desktop {

void draw_menu(Canvas& canvas, const MenuPage& page, const MenuLayout& layout, const Menu& menu, double clock_ms);

}  // namespace scrump::desktop
