#include "client/core/stage_loader.hpp"

#include <utility>

#include "shared/map/map_error.hpp"
#include "shared/net/byte_stream.hpp"
#include "shared/text/user_text.hpp"

namespace scrump::client {
namespace {

/// Twice the largest map that the limits allow.
constexpr std::size_t max_download_bytes = 4 << 20;

}  // namespace

void StageLoader::on_stage(const wire::Stage& stage) {
    number_ = stage.number();
    loaded_ = false;
    awaited_bytes_ = 0;
    download_.clear();
    hash_ = net::ByteReader(net::span_of(stage.map_hash())).take<net::Sha256>();
    try {
        tuning_ = tuning_from_words(net::span_of(stage.tuning()));
    } catch (const std::runtime_error& error) {
        return link_.end({net::Reason::protocol_error, error.what()});
    }
    if (auto level = levels_.find(hash_, tuning_)) return finish(std::move(level));
    if (stage.map_bytes() == 0 || stage.map_bytes() > max_download_bytes) {
        return link_.end({net::Reason::bad_map, "it is empty, or larger than 4 MiB"});
    }
    awaited_bytes_ = stage.map_bytes();
    link_.send_message([&](auto& builder) { return wire::CreateMapRequest(builder, number_); });
}

void StageLoader::on_piece(const wire::MapPiece& piece) {
    if (awaited_bytes_ == 0 || piece.stage() != number_) return;
    net::put_bytes(download_, net::span_of(piece.bytes()));
    if (download_.size() < awaited_bytes_) return;
    awaited_bytes_ = 0;
    try {
        finish(levels_.add(hash_, std::exchange(download_, {}), tuning_));
    } catch (const MapError& error) {
        link_.end({net::Reason::bad_map, clean_line(error.what(), max_chat_characters)});
    }
}

void StageLoader::finish(std::shared_ptr<const Level> level) {
    level_ = std::move(level);
    loaded_ = true;
    link_.send_message([&](auto& builder) { return wire::CreateReady(builder, number_); });
}

std::optional<double> StageLoader::download_progress() const {
    if (awaited_bytes_ == 0) return std::nullopt;
    return static_cast<double>(download_.size()) / static_cast<double>(awaited_bytes_);
}

}  // namespace scrump::client
