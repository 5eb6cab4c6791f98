#pragma once

#include <array>
#include <optional>

#include "shared/game/input.hpp"
#include "shared/net/datagram.hpp"
#include "shared/net/time.hpp"
#include "shared/protocol/tick.hpp"

namespace scrump::client {

/// The client's recent inputs, one for each tick: kept to be sent again, and to be replayed.
class InputStream {
public:
    /// About four seconds.
    static constexpr int capacity = 256;

    struct Entry {
        protocol::Tick tick;
        Input input;
        net::Time due;
        net::Time made;
        /// The clock's offset then. Unset for a tick that was only filled in, which says nothing of the link.
        std::optional<double> clock_offset;
    };

    explicit InputStream(protocol::Tick before_first) : newest_(before_first) {}

    protocol::Tick newest() const { return newest_; }
    Buttons held() const { return held_; }
    /// Null if that tick has not happened, or is no longer kept.
    const Entry* find(protocol::Tick tick) const;

    /// Adds the next tick.
    const Entry& push(Buttons held, net::Time due, net::Time now, std::optional<double> clock_offset);
    /// Makes `tick` the newest, forgetting any after it.
    void move_to(protocol::Tick tick);

    void note_arrived(protocol::Tick newest_at_server) { arrived_ = newest_at_server; }
    /// The buttons that the server may still lack, oldest first, and always the newest tick's.
    net::ByteView unacknowledged();

private:
    protocol::Tick newest_;
    Buttons held_;
    int kept_ = 0;
    std::optional<protocol::Tick> arrived_;
    std::array<std::uint8_t, protocol::max_inputs_per_packet> packet_{};
    std::array<Entry, capacity> entries_{};
};

}  // namespace scrump::client
