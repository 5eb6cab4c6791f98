#include "client/bots/swarm.hpp"

#include <boost/asio/io_context.hpp>

namespace scrump::bots {
namespace {

using namespace std::chrono_literals;

/// A snapshot's time in its socket is counted against the server, so a long round of ticks breaks off to read.
constexpr auto longest_unread = 1ms;
/// A client waits for its map for as long as the server talks to it, but a run must start some time.
constexpr auto join_patience = 60s;
constexpr int colours = 8;

}  // namespace

Swarm::Swarm(Surroundings& surroundings, const net::Secret& identities, Attendance& attendance)
    : surroundings_(surroundings), attendance_(attendance), secrets_(identities), random_{surroundings.plan.seed} {}

void Swarm::serve() {
    read_sockets();
    net::Time now = io::now();
    for (std::size_t index = 0; index < due_.size(); ++index) {
        if (due_[index] > now) continue;
        seats_[index].bot->update(now);
        review(index, now);
        if (io::now() - sockets_read_at_ > longest_unread) read_sockets();
        now = io::now();
    }
}

void Swarm::read_sockets() {
    // The handlers only note the seat, so that no bot is destroyed from within its own socket's handler.
    surroundings_.loop.context().restart();
    surroundings_.loop.context().poll();
    for (const std::size_t index : readable_) {
        const net::Time now = io::now();
        Bot& bot = *seats_[index].bot;
        bot.receive(now);
        // When there is more to do than time to do it in, reading must not crowd out the ticks.
        if (bot.next_update() <= now) bot.update(now);
        await_datagrams(index);
        review(index, now);
    }
    readable_.clear();
    sockets_read_at_ = io::now();
}

void Swarm::await_datagrams(std::size_t index) {
    seats_[index].bot->when_readable([this, index] { readable_.push_back(index); });
}

void Swarm::add() {
    seats_.emplace_back();
    due_.push_back(net::Time::max());
    seat_newcomer(seats_.size() - 1);
}

void Swarm::replace_one() {
    const std::size_t first = random_.below(seats());
    for (std::size_t step = 0; step < seats_.size(); ++step) {
        const std::size_t index = (first + step) % seats_.size();
        if (!seats_[index].joined) continue;
        vacate(index, io::now());
        ++attendance_.churn_left;
        seats_[index].handed_on = true;
        return seat_newcomer(index);
    }
}

void Swarm::remove() {
    if (seats_.back().bot) vacate(seats_.size() - 1, io::now());
    seats_.pop_back();
    due_.pop_back();
}

void Swarm::seat_newcomer(std::size_t index) {
    client::ClientOptions options{.key = net::KeyPair::from_secret(secrets_.next()),
                                  .name = "bot-" + std::to_string(++newcomers_),
                                  .colour = static_cast<std::uint8_t>(index % colours),
                                  .password = surroundings_.plan.password,
                                  .bot = !surroundings_.plan.ranked,
                                  .room = surroundings_.plan.room};
    seats_[index].bot = std::make_unique<Bot>(surroundings_, std::move(options), random_.next());
    due_[index] = net::Time::min();
    ++joining_;
    await_datagrams(index);
}

void Swarm::review(std::size_t index, net::Time now) {
    Seat& seat = seats_[index];
    const client::Client& client = seat.bot->client();
    if (!seat.joined && seat.bot->meter() != nullptr) note_joined(seat, now);

    if (client.state() == client::ClientState::ended) {
        Reasons& reasons = seat.joined ? attendance_.drops : attendance_.refusals;
        reasons.add(net::name_of(client.ending().reason), net::explain(client.ending()));
        vacate(index, now);
    } else if (!seat.joined && seat.bot->age(now) > join_patience) {
        attendance_.refusals.add("never_loaded", "The server let the bot in, but sent no game within a minute.");
        vacate(index, now);
    } else {
        due_[index] = seat.bot->next_update();
    }
}

void Swarm::note_joined(Seat& seat, net::Time now) {
    seat.joined = true;
    --joining_;
    ++playing_;
    ++(seat.handed_on ? attendance_.churn_joined : attendance_.joined);
    attendance_.join_ms.add(to_ms(seat.bot->age(now)));
    attendance_.server_name = seat.bot->client().match().server_name;
}

void Swarm::vacate(std::size_t index, net::Time now) {
    Seat& seat = seats_[index];
    if (seat.joined) {
        seat.bot->meter()->count_overdue_inputs(now);
        seat.unflushed.merge(seat.bot->meter()->flush(now));
    }
    --(seat.joined ? playing_ : joining_);
    seat.joined = false;
    seat.bot.reset();
    due_[index] = net::Time::max();
}

void Swarm::flush(net::Time now, bool measured) {
    for (Seat& seat : seats_) {
        if (seat.joined) seat.unflushed.merge(seat.bot->meter()->flush(now));
        if (measured) seat.measured.merge(seat.unflushed);
        seat.unflushed = {};
    }
}

void Swarm::count_overdue_inputs(net::Time now) {
    for (Seat& seat : seats_) {
        if (seat.joined) seat.bot->meter()->count_overdue_inputs(now);
    }
}

std::vector<double> Swarm::snapshot_rates() const {
    std::vector<double> rates;
    for (const Seat& seat : seats_) {
        if (seat.measured.bot_seconds > 0) rates.push_back(seat.measured.per_bot_second(seat.measured.snapshots));
    }
    return rates;
}

}  // namespace scrump::bots
