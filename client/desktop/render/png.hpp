#pragma once

#include <optional>
#include <string_view>

#include "client/desktop/render/image.hpp"

namespace scrump::desktop {

/// Nothing if it is damaged. Needs no display, and prints nothing.
std::optional<Image> decode_png(std::string_view bytes);

}  // namespace scrump::desktop
