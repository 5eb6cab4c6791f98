#pragma once

#include <cstddef>
#include <cstdint>

namespace scrump::tiled {

inline constexpr std::uint64_t max_map_bytes = 32 << 20;
inline constexpr int max_group_depth = 32;

/// What one map, with its tilesets and templates, has used of its limits. Each cost is paid before the work is
/// done, so that a refusal is quick. Throws MapError.
class Budget {
public:
    void spend_on_file(std::uint64_t bytes);
    void spend_on_decompression(std::uint64_t bytes);
    void spend_on_object();

private:
    std::uint64_t file_bytes_ = 0;
    std::uint64_t decompressed_bytes_ = 0;
    std::size_t objects_ = 0;
};

void validate_group_depth(int depth);

}  // namespace scrump::tiled
