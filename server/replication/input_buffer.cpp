#include "server/replication/input_buffer.hpp"

#include <algorithm>

namespace scrump::server {

InputBuffer::Arrivals InputBuffer::receive(protocol::Tick next_step, protocol::Tick newest, net::ByteView held,
                                           std::uint8_t rewind_ticks) {
    const int lead = newest - next_step;
    if (lead < -reach_ticks || lead > reach_ticks) {
        note_timing(newest, lead);  // The client's clock is far out, and it needs to hear so.
        return {};
    }
    newest_ = std::max(newest, newest_.value_or(newest));

    Arrivals arrivals;
    const protocol::Tick oldest = newest - static_cast<int>(held.size()) + 1;
    for (std::size_t index = 0; index < held.size(); ++index) {
        const protocol::Tick tick = oldest + static_cast<int>(index);
        const int earliness = tick - next_step;
        const bool is_past_use = tick <= used_through_ || earliness < -reach_ticks;
        if (is_past_use) continue;

        Entry& kept = entry(tick);
        if (!kept.is_for(tick)) {
            kept = {.tick = tick, .rewind_ticks = rewind_ticks, .filled = true};
            note_timing(tick, earliness);
            ++arrivals.fresh;
            if (earliness < 0) ++arrivals.late;
        }
        kept.held = {held[index]};  // Even for a repeat: a client that has set its clock back makes these ticks anew.
    }
    return arrivals;
}

void InputBuffer::note_timing(protocol::Tick tick, int earliness) {
    const bool is_least_early = !timing_ || earliness <= timing_->earliness;
    if (is_least_early) timing_ = {tick, earliness};
}

Input InputBuffer::take(protocol::Tick tick) {
    ticks_without_input_ = std::min(ticks_without_input_ + 1, hold_ticks + 1);
    const protocol::Tick out_of_reach = tick - (reach_ticks + 1);
    used_through_ = std::max(used_through_, out_of_reach);

    // Usually this is one input. After a gap it is also those that came late, whose presses happen now.
    Buttons pressed;
    for (protocol::Tick candidate = used_through_ + 1; candidate <= tick; ++candidate) {
        const Entry& kept = entry(candidate);
        if (!kept.is_for(candidate)) continue;
        const Buttons went_down = kept.held.without(last_used_.held);
        pressed = pressed | went_down;
        last_used_ = {.held = kept.held, .rewind_ticks = kept.rewind_ticks};
        used_through_ = candidate;
        ticks_without_input_ = 0;
    }

    const bool has_gone_quiet = ticks_without_input_ > hold_ticks;
    const Buttons held = has_gone_quiet ? Buttons{} : last_used_.held;
    return {held, pressed, last_used_.rewind_ticks};
}

}  // namespace scrump::server
