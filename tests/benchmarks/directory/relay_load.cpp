#include <fmt/format.h>

#include <algorithm>
#include <cstring>

#include "tests/benchmarks/directory/loads.hpp"
#include "tests/benchmarks/directory/stand_ins.hpp"

namespace scrump::test {
namespace {

using namespace std::chrono_literals;

// As `scrump-bots --behaviour move` and a server on `orchard` have them, rounded up.
constexpr int players_per_host = 16;
constexpr int inputs_per_second = 36;
constexpr std::size_t input_bytes = 48;
constexpr int snapshots_per_second = 30;
constexpr std::size_t snapshot_bytes = 130;

struct Room {
    StandIn* host;
    std::vector<StandIn*> guests;
    std::unique_ptr<platform::SendBatch> batch;
};

/// Says whose turn it is to send. The turns are spread evenly, which gives the relay the fewest datagrams to batch.
class Turns {
public:
    Turns(net::Time start, std::size_t senders, int per_second)
        : due_(start), senders_(senders), interval_(net::Duration{1s} / (per_second * static_cast<int>(senders))) {}

    std::optional<std::size_t> next(net::Time now) {
        if (now < due_) return std::nullopt;
        due_ += interval_;
        return taken_++ % senders_;
    }

private:
    net::Time due_;
    std::size_t senders_;
    net::Duration interval_;
    std::size_t taken_ = 0;
};

/// Each datagram carries the time at which it was sent.
class Stopwatch {
public:
    explicit Stopwatch(const net::Endpoint& directory) : directory_(directory) {
        delays_.reserve(std::size_t{1} << 22);
    }

    void send(net::DatagramSink& from, StandIn& to, net::Ticket ticket, std::size_t bytes) {
        std::array<std::uint8_t, snapshot_bytes> datagram{
            static_cast<std::uint8_t>(net::DatagramType::first_of_connection)};
        const net::Duration::rep now = platform::now().time_since_epoch().count();
        std::memcpy(&datagram[time_offset], &now, sizeof now);
        net::Route route{directory_};
        route.peer.ticket = ticket;
        net::send_to(from, route, std::span{datagram}.first(bytes));
        on_the_way_.push_back({&to, now});
        ++sent_;
    }

    /// The relay keeps their order, so only the oldest one's socket can have news.
    void read_arrivals() {
        for (; !on_the_way_.empty(); on_the_way_.pop_front()) {
            const auto [to, sent_at] = on_the_way_.front();
            if (to->newest_received < sent_at) to->read_socket();
            // If a later one has come, this one is lost.
            if (newest_received_ < sent_at) return;
        }
    }

    void receive(StandIn& at, net::ByteView datagram) {
        net::Duration::rep sent_at = 0;
        std::memcpy(&sent_at, &datagram[time_offset], sizeof sent_at);
        at.newest_received = sent_at;
        newest_received_ = std::max(newest_received_, sent_at);
        delays_.push_back(platform::now().time_since_epoch() - net::Duration{sent_at});
    }

    void print() {
        if (delays_.empty()) throw std::runtime_error("nothing was relayed");
        std::ranges::sort(delays_);
        const auto milliseconds_at = [&](double share) {
            const auto index = static_cast<std::size_t>(share * static_cast<double>(delays_.size()));
            return std::chrono::duration<double, std::milli>(delays_[index]).count();
        };
        fmt::print(R"({{"sent": {}, "received": {}, "median_ms": {:.3f}, "p99_ms": {:.3f}}})"
                   "\n",
                   sent_, delays_.size(), milliseconds_at(0.5), milliseconds_at(0.99));
    }

private:
    static constexpr std::size_t time_offset = 8;

    net::Endpoint directory_;
    std::size_t sent_ = 0;
    std::deque<std::pair<StandIn*, net::Duration::rep>> on_the_way_;
    net::Duration::rep newest_received_ = 0;
    std::vector<net::Duration> delays_;
};

}  // namespace

void load_relay(const net::Endpoint& directory, int players, std::chrono::seconds length) {
    StandIns stand_ins(directory);
    Stopwatch stopwatch(directory);
    const auto on_relayed = std::bind_front(&Stopwatch::receive, &stopwatch);
    std::vector<Room> rooms((players + players_per_host - 1) / players_per_host);
    for (Room& room : rooms) {
        room.host = &stand_ins.add_host(1s);
        room.host->on_relayed = on_relayed;
        room.batch = std::make_unique<platform::SendBatch>(room.host->socket);
    }
    stand_ins.run_until_all_are_accepted();
    std::vector<StandIn*> guests;
    for (int player = 0; player < players; ++player) {
        Room& room = rooms[player % rooms.size()];
        StandIn& guest = stand_ins.add_guest(*room.host);
        guest.on_relayed = on_relayed;
        room.guests.push_back(&guest);
        guests.push_back(&guest);
    }
    stand_ins.run_until_all_are_accepted();
    fmt::print("{{\"players\": {}}}\n", guests.size());
    std::fflush(stdout);

    const net::Time start = platform::now();
    Turns inputs(start, guests.size(), inputs_per_second);
    Turns snapshots(start, rooms.size(), snapshots_per_second);
    stand_ins.run_while([&](net::Time now) {
        for (int count = 0; count < players_per_host; ++count) {
            const auto turn = inputs.next(now);
            if (!turn) break;
            StandIn& guest = *guests[*turn];
            stopwatch.send(guest.socket, *rooms[*turn % rooms.size()].host, guest.ticket, input_bytes);
        }
        if (const auto turn = snapshots.next(now)) {
            const Room& room = rooms[*turn];
            for (StandIn* guest : room.guests) stopwatch.send(*room.batch, *guest, guest->ticket, snapshot_bytes);
            room.batch->flush();
        }
        stopwatch.read_arrivals();
        return now < start + length;
    });
    stand_ins.run_while([&](net::Time now) {
        stopwatch.read_arrivals();
        return now < start + length + 250ms;
    });
    stopwatch.print();
}

}  // namespace scrump::test
