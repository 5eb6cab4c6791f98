#pragma once

#include <cstddef>
#include <optional>

#include "shared/game/input.hpp"
#include "shared/net/time.hpp"

/// Two ways to keep a place from others while connected and not playing, and the limit on each.
namespace scrump::server {

/// How long a client may take to say `Ready`. A slow link earns time by taking the map, but only for one map, however
/// many rounds begin meanwhile.
class LoadingLimit {
public:
    void note_offer(net::Time now, std::size_t map_bytes);
    void note_sent(std::size_t bytes) { bytes_sent_ += bytes; }
    void note_ready() { *this = {}; }
    bool has_passed(net::Time now) const;

private:
    std::optional<net::Time> since_;
    std::size_t largest_map_bytes_ = 0;
    std::size_t bytes_sent_ = 0;
};

/// Counts the ticks of play since a player last pressed anything.
class IdleLimit {
public:
    enum class Idleness : std::uint8_t { fine, warn, passed };

    /// Call it for each tick in which they could have played. It says `warn` once.
    Idleness count(const Input& input, int limit_seconds);
    void note_activity() { ticks_ = 0; }

    static int warning_seconds(int limit_seconds);

private:
    int ticks_ = 0;
};

}  // namespace scrump::server
