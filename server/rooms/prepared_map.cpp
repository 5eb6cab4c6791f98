#include "server/rooms/prepared_map.hpp"

#include "shared/ai/nav_graph.hpp"
#include "shared/game/level.hpp"
#include "shared/map/arena_codec.hpp"

namespace scrump::server {

std::shared_ptr<const Stage> make_stage(Arena arena, const Tuning& tuning) {
    auto stage = std::make_shared<Stage>();
    stage->encoded_arena = encode_arena(arena);
    stage->hash = net::sha256(stage->encoded_arena);
    stage->level = std::make_shared<const Level>(std::move(arena), tuning);
    stage->navigation = std::make_shared<const NavGraph>(*stage->level);
    return stage;
}

}  // namespace scrump::server
