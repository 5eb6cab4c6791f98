#include "shared/net/reliable_channel.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "shared/net/byte_stream.hpp"
#include "shared/net/flatbuffer.hpp"

namespace scrump::net {
namespace {

using namespace std::chrono_literals;

/// Repeating an acknowledgement is cheaper than the chunk that losing it would bring again.
constexpr int ack_repeats = 2;
/// An acknowledgement waits for the next snapshot or input to ride in, and the link has jitter.
constexpr Duration resend_slack = 80ms;
/// Random loss often takes a chunk twice, so the wait doubles only after that, and only so far.
constexpr int prompt_resends = 2;
constexpr int max_resend_doublings = 3;
/// Longer than any queue that can be played through.
constexpr Duration longest_queue = 3s;
/// Enough for scores and pings, so that they cause no allocation.
constexpr std::size_t usual_backlog_bytes = 2048;

}  // namespace

ReliableChannel::ReliableChannel(std::uint16_t first_sequence, std::size_t max_incoming_message_bytes)
    : oldest_unacked_(first_sequence),
      next_expected_(first_sequence),
      max_incoming_message_bytes_(max_incoming_message_bytes) {
    outgoing_.reserve(usual_backlog_bytes);
}

void ReliableChannel::send(ByteView message) {
    if (message.size() > max_message_bytes) throw std::length_error("a reliable message is too long");
    put(outgoing_, static_cast<std::uint16_t>(message.size()));
    put_bytes(outgoing_, message);
}

std::optional<std::size_t> ReliableChannel::first_overdue(Time now, Duration round_trip) const {
    const int doublings = std::clamp(unanswered_resends_ - prompt_resends, 0, max_resend_doublings);
    const Duration if_overtaken = (round_trip + resend_slack) * (1 << doublings);
    const Duration if_not = if_overtaken + longest_queue;
    for (std::size_t index = 0; index < in_flight_; ++index) {
        const SentChunk& chunk = sent_[(oldest_unacked_ + index) % window];
        const Duration wait = chunk.sent_at < delivered_through_ ? if_overtaken : if_not;
        if (!chunk.acked && now - chunk.sent_at >= wait) return index;
    }
    return std::nullopt;
}

bool ReliableChannel::chunk_due(Time now, Duration round_trip) const {
    return !outgoing_.empty() && (can_cut_chunk() || first_overdue(now, round_trip));
}

ReliableChannel::Chunk ReliableChannel::take_chunk(Time now, Duration round_trip, std::size_t spare_bytes) {
    std::size_t index = in_flight_;
    if (const auto overdue = first_overdue(now, round_trip)) {
        index = *overdue;
        if (sent(index).bytes > spare_bytes) return {};
        if (index == 0) ++unanswered_resends_;
    } else if (can_cut_chunk() && spare_bytes > 0) {
        const std::size_t bytes = std::min({outgoing_.size() - in_flight_bytes_, spare_bytes, max_chunk_bytes});
        sent(in_flight_++) = {.bytes = static_cast<std::uint16_t>(bytes)};
        in_flight_bytes_ += bytes;
    } else {
        return {};
    }
    std::size_t offset = 0;
    for (std::size_t before = 0; before < index; ++before) offset += sent(before).bytes;
    sent(index).sent_at = now;
    return {static_cast<std::uint16_t>(oldest_unacked_ + index),
            ByteView{outgoing_}.subspan(offset, sent(index).bytes)};
}

flatbuffers::Offset<wire::Reliable> ReliableChannel::pack(flatbuffers::FlatBufferBuilder& builder, Time now,
                                                          Duration round_trip, std::size_t spare_bytes) {
    if (outgoing_.empty() && acks_owed_ == 0) return {};
    const Chunk chunk = take_chunk(now, round_trip, spare_bytes);
    const bool acking = acks_owed_ > 0;
    if (chunk.bytes.empty() && !acking) return {};
    if (acking) --acks_owed_;

    const wire::ChunkAck ack(arrived_early_, next_expected_);
    const auto bytes = chunk.bytes.empty() ? 0 : builder.CreateVector(chunk.bytes.data(), chunk.bytes.size());
    return wire::CreateReliable(builder, acking ? &ack : nullptr, chunk.sequence, bytes);
}

void ReliableChannel::unpack(const wire::Reliable& reliable) {
    if (reliable.ack() != nullptr) on_ack(*reliable.ack());
    const ByteView bytes = span_of(reliable.chunk());
    if (!bytes.empty() && bytes.size() <= max_chunk_bytes && !broken_) on_chunk({reliable.sequence(), bytes});
}

void ReliableChannel::on_ack(const wire::ChunkAck& ack) {
    const std::size_t done = static_cast<std::uint16_t>(ack.next() - oldest_unacked_);
    if (done > in_flight_) return;  // Overtaken by a newer one, or of chunks that were never sent.
    unanswered_resends_ = 0;

    std::size_t done_bytes = 0;
    for (std::size_t index = 0; index < done; ++index) done_bytes += sent(index).bytes;
    outgoing_.erase(outgoing_.begin(), outgoing_.begin() + static_cast<std::ptrdiff_t>(done_bytes));
    in_flight_bytes_ -= done_bytes;
    in_flight_ -= done;
    oldest_unacked_ = ack.next();
    for (std::size_t index = 1; index < in_flight_; ++index) sent(index).acked |= (ack.later() >> index & 1) != 0;
}

void ReliableChannel::on_chunk(Chunk chunk) {
    acks_owed_ = ack_repeats;  // Also for a repeat: it means that our acknowledgement was lost.
    const std::size_t ahead = static_cast<std::uint16_t>(chunk.sequence - next_expected_);
    if (ahead >= window) return;
    if (ahead > 0) {
        early_chunks_[chunk.sequence % window].assign(chunk.bytes.begin(), chunk.bytes.end());
        arrived_early_ |= 1U << ahead;
        return;
    }
    put_bytes(incoming_, chunk.bytes);
    while (true) {
        ++next_expected_;
        arrived_early_ >>= 1;
        if ((arrived_early_ & 1) == 0) break;
        put_bytes(incoming_, std::exchange(early_chunks_[next_expected_ % window], {}));
    }
}

std::optional<ByteView> ReliableChannel::next_message() {
    ByteReader reader(incoming_);
    const std::size_t length = reader.take<std::uint16_t>();
    broken_ = broken_ || length > max_incoming_message_bytes_;
    const ByteView message = reader.take_bytes(length);
    if (broken_ || !reader.ok()) return std::nullopt;
    message_.assign(message.begin(), message.end());
    incoming_.erase(incoming_.begin(), incoming_.end() - static_cast<std::ptrdiff_t>(reader.rest().size()));
    return message_;
}

}  // namespace scrump::net
