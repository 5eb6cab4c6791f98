#pragma once

#include <deque>
#include <memory>
#include <optional>

#include "shared/net/datagram.hpp"
#include "shared/net/keys.hpp"

namespace scrump {
struct Level;
struct Tuning;
}  // namespace scrump

namespace scrump::client {

/// Keeps downloaded maps between runs. They are named only by hash, so a server never picks a file's name.
class MapCache {
public:
    virtual ~MapCache() = default;
    virtual std::optional<net::Bytes> find(const net::Sha256& hash) = 0;
    virtual void store(const net::Sha256& hash, net::ByteView map) = 0;
};

/// The levels that servers have sent. Clients on one thread can share a library, and so one copy of each.
class LevelLibrary {
public:
    explicit LevelLibrary(MapCache* cache = nullptr) : cache_(cache) {}

    /// Null when the map must be downloaded.
    std::shared_ptr<const Level> find(const net::Sha256& hash, const Tuning& tuning);
    /// Throws MapError unless `map` has that hash and is a usable map.
    std::shared_ptr<const Level> add(const net::Sha256& hash, net::ByteView map, const Tuning& tuning);

private:
    struct Entry {
        net::Sha256 hash;
        std::shared_ptr<const Level> level;
    };

    std::shared_ptr<const Level> in_memory(const net::Sha256& hash, const Tuning& tuning) const;
    std::shared_ptr<const Level> build(const net::Sha256& hash, net::ByteView map, const Tuning& tuning);

    MapCache* cache_;
    std::deque<Entry> recent_;
};

}  // namespace scrump::client
