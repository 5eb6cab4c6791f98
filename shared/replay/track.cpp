#include "shared/replay/track.hpp"

#include <algorithm>

#include "shared/math/zigzag.hpp"
#include "shared/net/flatbuffer.hpp"
#include "shared/replay/replay_error.hpp"

namespace scrump::replay {
namespace {

constexpr std::uint32_t more_follows = 0x80;

void put_delta(net::Bytes& bytes, std::int32_t before, std::int32_t now) {
    const std::uint32_t delta = static_cast<std::uint32_t>(now) - static_cast<std::uint32_t>(before);
    std::uint32_t number = zigzag(static_cast<std::int32_t>(delta));
    for (; number >= more_follows; number >>= 7) bytes.push_back(static_cast<std::uint8_t>(number | more_follows));
    bytes.push_back(static_cast<std::uint8_t>(number));
}

std::int32_t take_delta(net::ByteView& bytes, std::int32_t before) {
    std::uint32_t number = 0;
    for (int shift = 0;; shift += 7) {
        require(!bytes.empty(), "a track has too few deltas");
        require(shift < 32, "a delta is longer than 32 bits");
        const std::uint32_t byte = bytes.front();
        bytes = bytes.subspan(1);
        number |= (byte & ~more_follows) << shift;
        if (byte < more_follows) break;
    }
    return static_cast<std::int32_t>(static_cast<std::uint32_t>(before) + unzigzag(number));
}

}  // namespace

flatbuffers::Offset<wire::ReplayTrack> write_track(flatbuffers::FlatBufferBuilder& builder, const Track& track) {
    const auto& [width, values] = track;
    net::Bytes deltas;
    deltas.reserve(values.size());
    for (std::size_t slot = 0; slot < width; ++slot) {
        for (std::size_t at = width + slot; at < values.size(); at += width) {
            put_delta(deltas, values[at - width], values[at]);
        }
    }
    const auto key_frame = builder.CreateVector(values.data(), width);
    return wire::CreateReplayTrack(builder, key_frame, builder.CreateVector(deltas));
}

void read_track(const wire::ReplayTrack& stored, Track& track) {
    auto& [width, values] = track;
    require(stored.key_frame()->size() == width, "a key frame has the wrong number of slots");
    std::ranges::copy(net::span_of(stored.key_frame()), values.begin());

    net::ByteView deltas = net::span_of(stored.deltas());
    for (std::size_t slot = 0; slot < width; ++slot) {
        for (std::size_t at = width + slot; at < values.size(); at += width) {
            values[at] = take_delta(deltas, values[at - width]);
        }
    }
    require(deltas.empty(), "a track has too many deltas");
}

}  // namespace scrump::replay
