#pragma once

#include <algorithm>
#include <cstdint>

#include "client/desktop/render/colour.hpp"

/// The interface's colours, which are among the art's.
namespace scrump::desktop::palette {

inline constexpr Colour ink = rgba(0x1F1528FF);
inline constexpr Colour well = rgba(0x281D38FF);
inline constexpr Colour panel = rgba(0x35284AFF);
inline constexpr Colour raised = rgba(0x4B3A66FF);
inline constexpr Colour rim = rgba(0x6E5A8CFF);
inline constexpr Colour muted = rgba(0xAE9DC4FF);
inline constexpr Colour cream = rgba(0xFFF4DCFF);
inline constexpr Colour pale_gold = rgba(0xFFE896FF);
inline constexpr Colour gold = rgba(0xFFC83DFF);
inline constexpr Colour amber = rgba(0xD9822BFF);
inline constexpr Colour pale_wood = rgba(0xC98F55FF);
inline constexpr Colour wood = rgba(0x96593AFF);
inline constexpr Colour dark_wood = rgba(0x613530FF);
inline constexpr Colour leaf = rgba(0x6FBF45FF);
inline constexpr Colour dark_leaf = rgba(0x37804AFF);
inline constexpr Colour red = rgba(0xE8434AFF);
inline constexpr Colour sky = rgba(0x7FD4F0FF);

/// `opacity` runs from 0 to 1.
inline Colour faded(Colour colour, double opacity) {
    colour.alpha = static_cast<std::uint8_t>(colour.alpha * std::clamp(opacity, 0.0, 1.0));
    return colour;
}

}  // namespace scrump::desktop::palette
