#include "tests/simulator/simulated_host.hpp"

#include <cstring>

namespace scrump::test {

using namespace std::chrono_literals;

net::Secret seeded_secret(std::uint64_t seed, std::uint64_t purpose) {
    net::Secret secret{};
    std::memcpy(secret.data(), &seed, sizeof seed);
    std::memcpy(&secret[sizeof seed], &purpose, sizeof purpose);
    return net::sha256(secret);
}

SimulatedHost::SimulatedHost(server::ServerConfig config, std::uint64_t seed, server::Layout layout)
    : now_(1000h),
      last_awake_(now_),
      setup_(std::make_shared<const server::Setup>(std::move(config), now_)),
      layout_(layout),
      ids_(layout, seed),
      acceptor_(setup_, ids_, seeded_secret(seed, 1000), *this),
      sockets_(1 + layout.workers()) {
    for (int index = 0; index < layout.workers(); ++index) {
        workers_.emplace_back(setup_, layout_.assignment_of(index, setup_->room_count()),
                              seeded_secret(seed, 1001 + index), static_cast<net::DatagramSink&>(*this));
    }
}

void SimulatedHost::send(const net::Endpoint& from, net::ByteView datagram) {
    if (datagram.size() > net::max_datagram_bytes) throw std::logic_error("a client sent an oversized datagram");
    const std::size_t socket = net::belongs_to_connection(datagram) && datagram.size() > 1 ? datagram[1] : 0;
    sockets_[socket < sockets_.size() ? socket : 0].push_back({from, {datagram.begin(), datagram.end()}});
}

void SimulatedHost::send(const net::Route& route, net::ByteView datagram) {
    if (datagram.size() > net::max_datagram_bytes) throw std::logic_error("the server sent an oversized datagram");
    sent_.push_back({route.peer, {datagram.begin(), datagram.end()}});
}

void SimulatedHost::advance(const Receiver& receiver) {
    now_ += 1ms;
    if (now_ >= stalled_until_) {
        run_acceptor();
        run_workers();
        last_awake_ = now_;
    }
    hand_over_sent(receiver);
}

void SimulatedHost::hand_over_sent(const Receiver& receiver) {
    for (const Datagram& datagram : std::exchange(sent_, {})) receiver(datagram.peer, datagram.bytes);
}

protocol::Tick SimulatedHost::last_tick(int room) const {
    return setup_->tick_of(setup_->ticks_elapsed(last_awake_ - layout_.delay_of(layout_.worker_of_room(room))));
}

void SimulatedHost::run_acceptor() {
    for (const Datagram& datagram : std::exchange(sockets_[0], {}))
        acceptor_.receive(now_, {datagram.peer}, datagram.bytes);
    acceptor_.registrar().update(now_);
    for (const server::Handover& handover : acceptor_.take_handovers()) {
        workers_[layout_.worker_for(handover)].accept(now_, handover);
    }
    for (const server::JoinRefused& refusal : acceptor_.take_refusals()) events_.emplace_back(refusal);
}

void SimulatedHost::run_workers() {
    for (std::size_t index = 0; index < workers_.size(); ++index) {
        server::Worker& worker = workers_[index];
        if (worker.next_update() <= now_) {
            for (const Datagram& datagram : sockets_[1 + index]) worker.receive(now_, {datagram.peer}, datagram.bytes);
            sockets_[1 + index].clear();
            worker.update(now_);
        }
        for (server::ServerEvent& event : worker.take_events()) {
            acceptor_.note(now_, event);
            events_.push_back(std::move(event));
        }
    }
}

void SimulatedHost::command(const server::Command& command) {
    acceptor_.command(command);
    for (server::Worker& worker : workers_) worker.command(now_, command);
}

void SimulatedHost::reload(server::ServerConfig config) {
    setup_ = std::make_shared<const server::Setup>(std::move(config), *setup_);
    command(server::Reconfigure{setup_});
}

server::ServerReport SimulatedHost::report() {
    server::ServerReport report{.counters = acceptor_.counters(), .held = acceptor_.held_places(now_)};
    for (server::Worker& worker : workers_) {
        report.counters += worker.counters();
        std::ranges::move(worker.status(), std::back_inserter(report.rooms));
    }
    std::ranges::sort(report.rooms, {}, &server::RoomStatus::index);
    return report;
}

}  // namespace scrump::test
