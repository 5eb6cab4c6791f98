#include "shared/net/link_model.hpp"

#include <algorithm>

namespace scrump::net {
namespace {

/// Past this a link drops, as a router's queue does, so that a flood cannot fill the memory.
constexpr std::size_t max_in_flight = 8192;

Duration from_ms(double ms) {
    return std::chrono::duration_cast<Duration>(std::chrono::duration<double, std::milli>{ms});
}

}  // namespace

LinkConditions LinkConditions::from_flags(double latency_ms, double jitter_ms, double loss_percent,
                                          double bandwidth_kbit) {
    return {.delay = from_ms(latency_ms / 2),
            .jitter = from_ms(jitter_ms),
            .loss = loss_percent / 100,
            .kbit_per_second = bandwidth_kbit};
}

double LinkModel::unit() { return static_cast<double>(random_.next() >> 11) * 0x1p-53; }

bool LinkModel::loses_next() {
    const double loss = conditions_.loss;
    if (conditions_.mean_burst <= 1 || loss <= 0 || loss >= 1) return unit() < loss;
    // Gilbert's two states, with the chances chosen so that the long-run loss is still `loss`.
    const double leave = 1 / conditions_.mean_burst;
    in_burst_ = in_burst_ ? unit() >= leave : unit() < leave * loss / (1 - loss);
    return in_burst_;
}

std::optional<Time> LinkModel::enqueue(Time now, std::size_t bytes) {
    if (conditions_.kbit_per_second <= 0) return now;
    const Time turn = std::max(now, queue_empty_at_);
    if (turn - now > conditions_.queue) return std::nullopt;
    const auto bits = static_cast<double>(8 * (bytes + ip_and_udp_header_bytes));
    queue_empty_at_ = turn + from_ms(bits / conditions_.kbit_per_second);
    return queue_empty_at_;
}

void LinkModel::push(Time now, const Route& route, ByteView datagram) {
    const auto departure = enqueue(now, datagram.size());
    if (!departure || conditions_.blackout || loses_next() || in_flight_.size() >= max_in_flight) return;
    for (int copies = unit() < conditions_.duplication ? 2 : 1; copies > 0; --copies) {
        Bytes bytes(datagram.begin(), datagram.end());
        if (!bytes.empty() && unit() < conditions_.corruption) {
            const int bit = random_.below(static_cast<int>(bytes.size()) * 8);
            bytes[bit / 8] ^= static_cast<std::uint8_t>(1 << bit % 8);
        }
        const auto wobble = std::chrono::duration_cast<Duration>(conditions_.jitter * (2 * unit() - 1));
        const Time arrival = *departure + std::max(conditions_.delay + wobble, Duration{});
        in_flight_.emplace(arrival, Delivery{route, std::move(bytes)});
    }
}

std::optional<LinkModel::Delivery> LinkModel::pop(Time now) {
    if (in_flight_.empty() || next_arrival() > now) return std::nullopt;
    return std::move(in_flight_.extract(in_flight_.begin()).mapped());
}

}  // namespace scrump::net
