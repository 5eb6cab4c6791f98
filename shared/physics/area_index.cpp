#include "shared/physics/area_index.hpp"

#include <utility>

namespace scrump {

AreaIndex::AreaIndex(const Arena& arena, std::vector<Rect> areas)
    : areas_(std::move(areas)),
      columns_((arena.width * tile_px >> band_shift) + 1),
      rows_((arena.height * tile_px >> band_shift) + 1) {
    for (std::size_t index = 0; index < areas_.size(); ++index) {
        const auto mark = [&](Masks& masks, Fixed low, Fixed high) {
            for (auto at = band(low, masks); at <= band(high, masks); ++at) {
                masks[at] |= std::uint64_t{1} << index % mask_bits;
            }
        };
        mark(columns_, areas_[index].min.x, areas_[index].max.x);
        mark(rows_, areas_[index].min.y, areas_[index].max.y);
    }
}

}  // namespace scrump
