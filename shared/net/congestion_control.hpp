#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "shared/net/time.hpp"

// Congestion control. A link that is sent more than it carries keeps the rest in a queue, and everything waits there.
//
// So a queue shows as a round trip that stays above its least by more than jitter explains. Loss is no sign of one.
// While there is a queue, bytes are acknowledged at the rate that the link carries, which measures its capacity. The
// sender then goes at half of that until the queue has drained, goes on at just under it, and speeds up, gently at
// first, until there is a queue again or no limit is left. If even sending next to nothing does not bring the round
// trip down, there was no queue: the path has become longer, and that is the new least.
namespace scrump::net {

/// Decides when one end of a connection may send. It starts with no limit.
///
/// Some datagrams are *timed*: they have rising ids, and the other end reports the newest that it has.
class CongestionControl {
public:
    /// However congested the link is, a timed datagram goes this often, or nothing would show that it has cleared.
    static constexpr std::chrono::milliseconds longest_gap{200};

    struct Acked {
        Time sent_at;
        Duration round_trip{};
    };

    /// `round_trip` is from the handshake, when the link was idle.
    explicit CongestionControl(Duration round_trip) : least_round_trip_(round_trip), last_round_trip_(round_trip) {}

    /// Whether the link has room for another datagram.
    bool has_room(Time now) const;
    bool must_send_timed(Time now) const { return last_timed_at_ + longest_gap <= now; }

    void on_sent(Time now, std::size_t payload_bytes);
    void on_timed_sent(Time now, std::size_t payload_bytes, std::uint32_t id);
    /// `held` is how long the acknowledgement spent at either end. Unset if `id` is not awaited.
    std::optional<Acked> on_ack(Time now, std::uint32_t id, Duration held);

private:
    /// Two seconds' at the full rate, and far longer once acknowledgements are overdue.
    static constexpr std::uint32_t timed_kept = 64;

    enum class State : std::uint8_t {
        clear,
        draining,  ///< At half the capacity.
        probing,   ///< That did not help, so only what `must_send_timed` asks for goes.
    };
    struct Timed {
        Time sent_at;
        std::uint32_t id = 0;
        std::uint32_t bytes_through = 0;  ///< All that had been sent by then. It wraps.
        std::uint32_t payload_bytes = 0;
    };
    struct Sample {
        Time sent_at;
        Duration round_trip{};  ///< Less the time that the link takes over the datagram itself, where that is known.
        Time acked_at;
        std::uint32_t bytes_through = 0;
    };
    struct Limit {
        double capacity = 0;  ///< Bytes a second.
        Time since;
    };

    /// The longest round trip that is no sign of a queue.
    Duration queue_threshold() const;
    void watch_for_queue(Time now, const Sample& sample);
    void watch_queue_drain(Time now, const Sample& sample);
    void accept_longer_path(Time now, Duration round_trip);
    void note_jitter(Duration round_trip);
    void change_state(Time now, State state);
    void update_rate(Time now);

    // What every datagram reads comes first, to share a cache line.
    double bytes_per_second_ = 0;  ///< 0 is no limit.
    Time room_at_ = Time::min();
    Time last_timed_at_ = Time::min();
    Time ack_overdue_at_ = Time::max();
    std::uint32_t bytes_sent_ = 0;
    std::uint32_t oldest_awaited_ = 0;
    std::uint32_t timed_count_ = 0;
    State state_ = State::clear;

    Duration least_round_trip_;
    Duration last_round_trip_;
    Duration jitter_{};  ///< The usual difference between one round trip and the next.
    int jitter_samples_ = 0;
    int samples_in_run_ = 0;
    Sample first_of_run_;  ///< Of the samples over the threshold, or while not clear, of those being compared.
    Time state_since_;
    Time doubt_least_at_ = Time::max();
    std::optional<Limit> limit_;
    std::optional<Limit> limit_before_;  ///< To go back to after a false alarm.
    std::array<Timed, timed_kept> timed_{};
};

}  // namespace scrump::net
