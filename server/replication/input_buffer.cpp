#include "server/replication/input_buffer.hpp"

#include <algorithm>

namespace scrump::server {

InputBuffer::Arrivals InputBuffer::receive(protocol::Tick next_step, protocol::Tick newest, net::ByteView held,
                                           std::uint8_t rewind_ticks) {
    const int lead = newest - next_step;
    if (lead < -reach_ticks || lead > reach_ticks) {
        time(newest, lead);  // The client's clock is far out, and it needs to hear so.
        return {};
    }
    if (!newest_ || newest > *newest_) newest_ = newest;

    Arrivals arrivals;
    protocol::Tick tick = newest - static_cast<int>(held.size());
    for (const std::uint8_t bits : held) {
        const int earliness = ++tick - next_step;
        if (tick <= used_through_ || earliness < -reach_ticks) continue;
        Entry& kept = entry(tick);
        if (!kept.filled || kept.tick != tick) {
            kept = {.tick = tick, .rewind_ticks = rewind_ticks, .filled = true};
            time(tick, earliness);
            ++arrivals.fresh;
            arrivals.late += earliness < 0 ? 1 : 0;
        }
        kept.held = {bits};  // A client that has set its clock back sends these ticks anew.
    }
    return arrivals;
}

void InputBuffer::time(protocol::Tick tick, int earliness) {
    if (!timing_ || earliness <= timing_->earliness) timing_ = {tick, earliness};
}

Input InputBuffer::take(protocol::Tick tick) {
    // Usually this is one input. After a gap it is also those that came late, whose presses happen now.
    Buttons pressed;
    ++ticks_without_input_;
    used_through_ = std::max(used_through_, tick - (reach_ticks + 1));
    for (protocol::Tick candidate = used_through_ + 1; candidate <= tick; ++candidate) {
        const Entry& kept = entry(candidate);
        if (!kept.filled || kept.tick != candidate) continue;
        pressed = pressed | kept.held.without(last_used_.held);
        last_used_ = {.held = kept.held, .rewind_ticks = kept.rewind_ticks};
        used_through_ = candidate;
        ticks_without_input_ = 0;
    }
    ticks_without_input_ = std::min(ticks_without_input_, hold_ticks + 1);
    return {ticks_without_input_ > hold_ticks ? Buttons{} : last_used_.held, pressed, last_used_.rewind_ticks};
}

}  // namespace scrump::server
