#pragma once

#include <array>
#include <optional>

#include "schemas/reliable_generated.h"
#include "shared/net/datagram.hpp"
#include "shared/net/time.hpp"

namespace scrump::net {

/// Messages that arrive once each and in order, over datagrams that do neither.
///
/// They form a byte stream, each behind a 16-bit length. The stream is cut into numbered chunks, which
/// ride in the datagrams that are going anyway and are repeated until acknowledged, less often while
/// nothing is.
class ReliableChannel {
public:
    static constexpr std::size_t max_chunk_bytes = 1000;
    static constexpr std::size_t max_message_bytes = 0xFFFF;
    /// The most that `pack` adds beside the chunk itself.
    static constexpr std::size_t packing_bytes = 48;

    ReliableChannel(std::uint16_t first_sequence, std::size_t max_incoming_message_bytes);

    /// The caller bounds `backlog_bytes`.
    void send(ByteView message);
    /// Sent or waiting, and not yet acknowledged.
    std::size_t backlog_bytes() const { return outgoing_.size(); }

    /// The other side has a datagram that was sent at `sent_at`. Once this has been called, a chunk that was sent since
    /// then is taken to be in a queue rather than lost, and is not repeated for a long while.
    void note_delivered(Time sent_at) { delivered_through_ = sent_at; }

    /// Whether `pack` would have a chunk to give.
    bool chunk_due(Time now, Duration round_trip) const;
    /// An acknowledgement if one is owed, and a chunk if one is due and fits. Null if neither.
    flatbuffers::Offset<wire::Reliable> pack(flatbuffers::FlatBufferBuilder& builder, Time now, Duration round_trip,
                                             std::size_t spare_bytes = max_chunk_bytes);

    /// Follow it with `next_message` until that has no more.
    void unpack(const wire::Reliable& reliable);
    /// Aligned for FlatBuffers, and good until the next call.
    std::optional<ByteView> next_message();
    /// The other side announced a message past the limit; nothing more will be delivered.
    bool broken() const { return broken_; }

private:
    static constexpr std::size_t window = 32;

    struct SentChunk {
        Time sent_at;
        std::uint16_t bytes = 0;
        bool acked = false;
    };
    struct Chunk {
        std::uint16_t sequence = 0;
        ByteView bytes;
    };

    std::optional<std::size_t> first_overdue(Time now, Duration round_trip) const;
    bool can_cut_chunk() const { return in_flight_ < window && in_flight_bytes_ < outgoing_.size(); }
    Chunk take_chunk(Time now, Duration round_trip, std::size_t spare_bytes);
    SentChunk& sent(std::size_t index) { return sent_[(oldest_unacked_ + index) % window]; }
    void on_ack(const wire::ChunkAck& ack);
    void on_chunk(Chunk chunk);

    // What every datagram reads comes first, to share a cache line.
    Bytes outgoing_;  ///< Starts with the oldest chunk that is not acknowledged.
    std::size_t in_flight_ = 0;
    int acks_owed_ = 0;
    bool broken_ = false;
    std::uint16_t oldest_unacked_;
    std::uint16_t next_expected_;
    std::uint32_t arrived_early_ = 0;
    std::size_t in_flight_bytes_ = 0;
    Time delivered_through_ = Time::max();
    int unanswered_resends_ = 0;  ///< Of the oldest chunk, since the last acknowledgement.
    std::size_t max_incoming_message_bytes_;
    Bytes incoming_;
    Bytes message_;
    std::array<SentChunk, window> sent_{};
    std::array<Bytes, window> early_chunks_;
};

}  // namespace scrump::net
