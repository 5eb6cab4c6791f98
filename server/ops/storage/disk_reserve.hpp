#pragma once

#include <algorithm>
#include <cstdint>
#include <filesystem>

namespace scrump::server {

/// The free bytes that only results may use: neither a replay nor a backup takes them.
inline std::uintmax_t reserve_for_results(const std::filesystem::space_info& disk) {
    constexpr std::uintmax_t plenty = 8 << 20;
    return std::min(plenty, disk.capacity / 8);
}

}  // namespace scrump::server
