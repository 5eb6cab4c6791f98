#pragma once

#include <cstdint>

namespace scrump::desktop {

/// Four bytes, in the order in which a PNG and a texture hold them.
struct Colour {
    std::uint8_t red = 255;
    std::uint8_t green = 255;
    std::uint8_t blue = 255;
    std::uint8_t alpha = 255;

    bool operator==(const Colour&) const = default;
};

inline constexpr Colour white{};
inline constexpr Colour transparent{0, 0, 0, 0};

/// From 0xRRGGBBAA.
constexpr Colour rgba(std::uint32_t packed) {
    const auto byte_at = [packed](int shift) { return static_cast<std::uint8_t>(packed >> shift); };
    return {byte_at(24), byte_at(16), byte_at(8), byte_at(0)};
}

}  // namespace scrump::desktop
