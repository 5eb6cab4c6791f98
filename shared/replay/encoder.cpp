#include "shared/replay/encoder.hpp"

#include "shared/net/flatbuffer.hpp"
#include "shared/replay/chunk_codec.hpp"
#include "shared/replay/framing.hpp"
#include "shared/replay/header_codec.hpp"

namespace scrump::replay {
namespace {

template <typename Content>
net::Bytes framed(flatbuffers::FlatBufferBuilder& builder, flatbuffers::Offset<Content> content,
                  net::Bytes bytes = {}) {
    const auto kind = wire::ReplayContentTraits<Content>::enum_value;
    put_record(bytes, net::finish(builder, wire::CreateReplayRecord(builder, kind, content.Union())));
    return bytes;
}

}  // namespace

net::Bytes Encoder::begin(const Header& header) {
    net::Bytes signature;
    put_signature(signature);
    flatbuffers::FlatBufferBuilder builder;
    return framed(builder, write_header(builder, header), signature);
}

net::Bytes Encoder::add(const Chunk& chunk) {
    flatbuffers::FlatBufferBuilder builder;
    const auto stored = write_chunk(builder, chunk, roster_);
    for (const RosterChange& change : chunk.roster_changes) change.apply_to(roster_);
    tick_count_ = chunk.end_tick();
    return framed(builder, stored);
}

net::Bytes Encoder::end() const {
    flatbuffers::FlatBufferBuilder builder;
    return framed(builder, wire::CreateReplayEnd(builder, tick_count_));
}

}  // namespace scrump::replay
