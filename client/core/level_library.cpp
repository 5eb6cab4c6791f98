#include "client/core/level_library.hpp"

#include "shared/game/level.hpp"
#include "shared/map/arena_codec.hpp"
#include "shared/map/map_error.hpp"

namespace scrump::client {
namespace {

/// Enough for a usual rotation.
constexpr std::size_t levels_kept = 8;

}  // namespace

std::shared_ptr<const Level> LevelLibrary::in_memory(const net::Sha256& hash, const Tuning& tuning) const {
    for (const Entry& entry : recent_) {
        if (entry.hash == hash && entry.level->tuning == tuning) return entry.level;
    }
    return nullptr;
}

std::shared_ptr<const Level> LevelLibrary::find(const net::Sha256& hash, const Tuning& tuning) {
    if (auto level = in_memory(hash, tuning)) return level;
    const auto cached = cache_ != nullptr ? cache_->find(hash) : std::nullopt;
    try {
        return cached ? build(hash, *cached, tuning) : nullptr;
    } catch (const MapError&) {
        return nullptr;  // The file was damaged, and the download will replace it.
    }
}

std::shared_ptr<const Level> LevelLibrary::add(const net::Sha256& hash, net::ByteView map, const Tuning& tuning) {
    if (auto level = in_memory(hash, tuning)) return level;  // Another client was quicker.
    auto level = build(hash, map, tuning);
    if (cache_ != nullptr) cache_->store(hash, map);
    return level;
}

std::shared_ptr<const Level> LevelLibrary::build(const net::Sha256& hash, net::ByteView map, const Tuning& tuning) {
    if (net::sha256(map) != hash) throw MapError("the download does not match its hash");
    recent_.push_front({hash, std::make_shared<const Level>(decode_arena(map), tuning)});
    if (recent_.size() > levels_kept) recent_.pop_back();
    return recent_.front().level;
}

}  // namespace scrump::client
