#pragma once

#include <cstdint>

namespace scrump {

/// Interleaves the signs (0, -1, 1, -2, ...), so that small numbers of either sign have few bits.
constexpr std::uint32_t zigzag(std::int32_t value) {
    return static_cast<std::uint32_t>(value) << 1 ^ static_cast<std::uint32_t>(value >> 31);
}

/// Unsigned, so that adding it to another number wraps.
constexpr std::uint32_t unzigzag(std::uint32_t code) { return code >> 1 ^ (0 - (code & 1)); }

}  // namespace scrump
