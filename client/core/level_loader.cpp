#include "client/core/level_loader.hpp"

#include <utility>

#include "shared/map/map_error.hpp"
#include "shared/net/byte_stream.hpp"
#include "shared/text/user_text.hpp"

namespace scrump::client {
namespace {

/// Twice the largest map that the limits allow.
constexpr std::size_t max_download_bytes = 4 << 20;

}  // namespace

void LevelLoader::on_round_start(const wire::RoundStart& round) {
    const auto hash = net::ByteReader(net::span_of(round.map_hash())).take<net::Sha256>();
    if (std::exchange(hash_, hash) != hash) download_.clear();
    number_ = round.number();
    map_bytes_ = round.map_bytes();
    progress_ = Progress::offered;
    try {
        tuning_ = tuning_from_words(net::span_of(round.tuning()));
    } catch (const std::runtime_error& error) {
        connection_.end({protocol::Reason::protocol_error, error.what()});
    }
}

void LevelLoader::update() {
    if (progress_ != Progress::offered) return;
    if (auto level = levels_.find(hash_, tuning_)) return finish(std::move(level));
    if (map_bytes_ <= download_.size() || map_bytes_ > max_download_bytes) {
        return connection_.end({protocol::Reason::bad_map, "it is empty, or larger than 4 MiB"});
    }
    progress_ = Progress::downloading;
    const auto offset = static_cast<std::uint32_t>(download_.size());
    connection_.send_message([&](auto& builder) { return wire::CreateMapRequest(builder, number_, offset); });
}

void LevelLoader::on_piece(const wire::MapPiece& piece) {
    if (progress_ != Progress::downloading || piece.round() != number_) return;
    net::put_bytes(download_, net::span_of(piece.bytes()));
    if (download_.size() < map_bytes_) return;
    try {
        finish(levels_.add(hash_, download_, tuning_));
    } catch (const MapError& error) {
        connection_.end({protocol::Reason::bad_map, clean_line(error.what(), max_chat_characters)});
    }
}

void LevelLoader::finish(std::shared_ptr<const Level> level) {
    level_ = std::move(level);
    progress_ = Progress::loaded;
    download_ = {};
    connection_.send_message([&](auto& builder) { return wire::CreateReady(builder, number_); });
}

std::optional<double> LevelLoader::download_progress() const {
    if (progress_ != Progress::downloading) return std::nullopt;
    return static_cast<double>(download_.size()) / static_cast<double>(map_bytes_);
}

}  // namespace scrump::client
