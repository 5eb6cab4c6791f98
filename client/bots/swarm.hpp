#pragma once

#include <memory>
#include <vector>

#include "client/bots/bot.hpp"
#include "client/bots/report/results.hpp"

namespace scrump::bots {

/// A run's bots, on one thread. Each has a slot, which churn hands on to a newcomer.
class Swarm {
public:
    /// The same `identities` give the same keys in the same order.
    Swarm(SharedState& shared, const net::Secret& identities, Attendance& attendance);

    /// Reads the sockets that have something, and runs the ticks that are due. It never waits.
    void serve();

    /// Adds one more bot, which sets out at the next `serve`. Throws std::runtime_error if it gets no socket.
    void add();
    /// One of the bots that are playing leaves, and a newcomer takes its slot.
    void replace_one();
    /// The bot in the last slot leaves, and the slot goes.
    void remove();

    int slots() const { return static_cast<int>(slots_.size()); }
    int joining() const { return joining_; }
    int playing() const { return playing_; }
    Paths paths() const;

    /// Brings the tally up to `now`. With `measured`, it also counts towards each slot's snapshot rate.
    void flush(net::Time now, bool measured);
    void count_overdue_inputs(net::Time now);
    /// Snapshots a second, for each slot that was played in while measured.
    std::vector<double> snapshot_rates() const;

private:
    struct BotSlot {
        std::unique_ptr<Bot> bot;
        bool joined = false;
        bool handed_on = false;
        Totals unflushed;  ///< From those who have left since the last flush.
        Totals measured;
    };

    void read_sockets();
    void await_datagrams(std::size_t index);
    void start_newcomer(std::size_t index);
    /// After a bot has acted: notes its joining or its end, and when it is next due.
    void review(std::size_t index, net::Time now);
    void note_joined(BotSlot& slot, net::Time now);
    void vacate(std::size_t index, net::Time now);

    SharedState& shared_;
    Attendance& attendance_;
    net::SecretSource secrets_;
    Random random_;
    std::vector<BotSlot> slots_;
    /// By slot. Scanning this small array takes less time than keeping a heap in order at 60 changes a bot-second.
    std::vector<net::Time> due_;
    std::vector<std::size_t> readable_;
    net::Time sockets_read_at_;
    int newcomers_ = 0;
    int joining_ = 0;
    int playing_ = 0;
};

}  // namespace scrump::bots
