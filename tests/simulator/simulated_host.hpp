#pragma once

#include <deque>

#include "server/admission/acceptor.hpp"
#include "server/rooms/worker.hpp"
#include "server/runtime/steered_ids.hpp"
#include "tests/simulator/host.hpp"

namespace scrump::test {

/// The real acceptor and workers on a clock that runs as fast as they can. Like the real shell, a worker
/// reads its datagrams only when it wakes for a tick.
class SimulatedHost final : public Host, private net::DatagramSink {
public:
    SimulatedHost(server::ServerConfig config, std::uint64_t seed, server::Layout layout = {});

    net::Time now() const override { return now_; }
    void advance(const Receiver& receiver) override;
    void send(const net::Endpoint& from, net::ByteView datagram) override;
    void command(const server::Command& command) override;
    server::ServerReport report() override;

    /// What `advance` does last, with no time passing.
    void hand_over_sent(const Receiver& receiver);
    void reload(server::ServerConfig config);
    void stall(net::Duration length) { stalled_until_ = now_ + length; }
    server::Acceptor& acceptor() { return acceptor_; }
    const std::vector<server::ServerEvent>& events() const { return events_; }
    /// The last tick that was due in a room when the server was last awake.
    protocol::Tick last_tick(int room = 0) const;

private:
    struct Datagram {
        net::Endpoint peer;
        net::Bytes bytes;
    };

    void send(const net::Route& route, net::ByteView datagram) override;
    void run_acceptor();
    void run_workers();

    net::Time now_;
    net::Time stalled_until_;
    net::Time last_awake_;
    std::shared_ptr<const server::Setup> setup_;
    server::Layout layout_;
    server::SteeredIds ids_;
    server::Acceptor acceptor_;
    std::deque<server::Worker> workers_;
    std::vector<std::vector<Datagram>> sockets_;  ///< The acceptor's, then each worker's.
    std::vector<Datagram> sent_;
    std::vector<server::ServerEvent> events_;
};

/// The same secret for the same two numbers.
net::Secret seeded_secret(std::uint64_t seed, std::uint64_t purpose);

}  // namespace scrump::test
