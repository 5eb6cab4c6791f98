#include "server/rooms/prepared_map.hpp"

#include "shared/ai/nav_graph.hpp"
#include "shared/game/level.hpp"
#include "shared/map/arena_codec.hpp"

namespace scrump::server {

std::shared_ptr<const PreparedMap> prepare_map(Arena arena, const Tuning& tuning) {
    auto map = std::make_shared<PreparedMap>();
    map->encoded_arena = encode_arena(arena);
    map->hash = net::sha256(map->encoded_arena);
    map->level = std::make_shared<const Level>(std::move(arena), tuning);
    map->navigation = std::make_shared<const NavGraph>(*map->level);
    return map;
}

}  // namespace scrump::server
