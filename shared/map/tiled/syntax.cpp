#include "shared/map/tiled/syntax.hpp"

#include "shared/map/arena_rules.hpp"
#include "shared/map/refusal.hpp"
#include "shared/map/tiled/values.hpp"

namespace scrump::tiled {

const Syntax& syntax_of(std::string_view text) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
    text = trim(text);
    if (text.empty()) refuse_map("the file is empty");
    if (text.starts_with('{')) return json_syntax;
    if (text.starts_with('<')) return xml_syntax;
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF"))
        refuse_map("the file is UTF-16: save it as UTF-8");
    refuse_map("the file is not in Tiled's XML or JSON format");
}

void validate_header(const Map& map, std::string_view orientation) {
    if (orientation != "orthogonal") refuse_map("the orientation is {}, but must be orthogonal", quote(orientation));
    if (map.tile_size.x < 1 || map.tile_size.y < 1) {
        refuse_map("the tile size is {} x {} px, but must be at least 1 x 1", map.tile_size.x, map.tile_size.y);
    }
    if (!map.infinite) validate_map_size(map.width, map.height);
}

}  // namespace scrump::tiled
