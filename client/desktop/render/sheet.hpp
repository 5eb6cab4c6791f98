#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "client/desktop/render/pixel_rect.hpp"

namespace scrump::desktop {

inline constexpr int max_sheet_px = 4096;  ///< Along each side.

struct SheetFrame {
    PixelRect area;  ///< In the sheet's picture.
    int left = 0;    ///< Where the area's top left goes, from the position of the thing drawn.
    int top = 0;
    int duration_ms = 100;
};

/// Each tag's frames, in the order they play.
using SheetTags = std::map<std::string, std::vector<SheetFrame>, std::less<>>;

/// Reads Aseprite's JSON export, in its array or its hash form. Throws std::invalid_argument with the cause.
SheetTags parse_sheet(std::string_view json);

}  // namespace scrump::desktop
