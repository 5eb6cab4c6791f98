#include "client/core/input_stream.hpp"

#include <algorithm>

namespace scrump::client {

const InputStream::Entry* InputStream::find(protocol::Tick tick) const {
    const int age = newest_ - tick;
    return age >= 0 && age < kept_ ? &entries_[tick.number % capacity] : nullptr;
}

const InputStream::Entry& InputStream::push(Buttons held, net::Time due, net::Time now,
                                            std::optional<double> clock_offset) {
    ++newest_;
    kept_ = std::min(kept_ + 1, capacity);
    Entry& entry = entries_[newest_.number % capacity];
    entry = {newest_, Input::after(held_, held), due, now, clock_offset};
    held_ = held;
    return entry;
}

void InputStream::move_to(protocol::Tick tick) {
    const Entry* entry = find(tick);
    kept_ = entry != nullptr ? kept_ - (newest_ - tick) : 0;
    if (entry != nullptr) held_ = entry->input.held;
    newest_ = tick;
}

net::ByteView InputStream::unacknowledged() {
    // After the clock is set back, the server's newest is ahead of ours and tells us nothing.
    const int missing = arrived_ && newest_ > *arrived_ ? newest_ - *arrived_ : protocol::max_inputs_per_packet;
    const int count = std::min({missing, kept_, protocol::max_inputs_per_packet});
    for (int index = 0; index < count; ++index) packet_[index] = find(newest_ - (count - 1 - index))->input.held.bits;
    return net::ByteView{packet_}.first(count);
}

}  // namespace scrump::client
