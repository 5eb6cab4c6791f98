#pragma once

#include <memory>

#include "shared/map/arena.hpp"
#include "shared/net/datagram.hpp"
#include "shared/net/keys.hpp"

namespace scrump {
struct Level;
struct Tuning;
class NavGraph;
}  // namespace scrump

namespace scrump::server {

/// A map made ready to play and to send. It never changes, so rooms and threads share it.
struct PreparedMap {
    std::shared_ptr<const Level> level;
    std::shared_ptr<const NavGraph> navigation;
    net::Bytes encoded_arena;
    net::Sha256 hash{};
};

/// Slow on a large map: keep it off the tick threads.
std::shared_ptr<const PreparedMap> prepare_map(Arena arena, const Tuning& tuning);

}  // namespace scrump::server
