#pragma once

#include <deque>
#include <functional>
#include <memory>

#include "shared/net/datagram.hpp"
#include "tests/simulator/internet/router.hpp"

namespace scrump::test {

using namespace std::chrono_literals;

class Internet;

/// Something with one socket: in a home, or else on the open internet.
class Machine : public net::DatagramSink {
public:
    struct Place {
        Internet* internet = nullptr;
        Router* home = nullptr;
        net::Endpoint v4;
        std::optional<net::Endpoint> v6;
        std::uint64_t seed = 0;
    };

    explicit Machine(const Place& where) : place(where) {}

    virtual void receive(const net::Endpoint& from, net::ByteView datagram) = 0;
    /// Once a millisecond.
    virtual void update() = 0;
    void send(const net::Route& route, net::ByteView datagram) override;
    net::Time now() const;

    Place place;
    net::Duration delay = 10ms;  ///< To or from the middle of the internet.
    bool is_off = false;
};

/// Homes behind routers, and the network between them. Every home numbers its machines alike, as real ones do.
class Internet {
public:
    struct Packet {
        const Machine* sender = nullptr;
        net::Endpoint from;  ///< As it is past the sender's router.
        net::Endpoint to;
        net::Bytes bytes;
    };

    explicit Internet(std::uint64_t seed) : random_{seed} {}

    Router& add_home(const RouterConfig& config = {});
    /// With no `home` it has a public address.
    template <typename Kind, typename... Arguments>
    Kind& add(Router* home, Arguments&&... arguments) {
        auto machine = std::make_unique<Kind>(next_place(home), std::forward<Arguments>(arguments)...);
        return static_cast<Kind&>(*machines_.emplace_back(std::move(machine)));
    }

    void send(const Machine& sender, const net::Endpoint& to, net::ByteView datagram);

    net::Time now() const { return now_; }
    void run_for(net::Duration length);
    /// False if `limit` passed first.
    bool run_until(const std::function<bool()>& done, net::Duration limit = 30s);

    net::Duration jitter{};  ///< Added to each datagram between homes, from none to all of it.
    int loss_percent = 0;
    /// Sees every datagram that is sent, and loses those for which it returns true.
    std::function<bool(const Packet&)> drops;

private:
    struct Arrival {
        Packet packet;
        Machine* on_the_lan = nullptr;
    };

    Machine::Place next_place(Router* home);
    Machine* machine_at(const Router* home, const net::Endpoint& address) const;
    Router* home_at(const net::Ip& address);
    void deliver(const Arrival& arrival);
    void step();

    Random random_;
    net::Time now_{1000h};
    std::deque<Router> homes_;
    std::vector<std::unique_ptr<Machine>> machines_;
    std::multimap<net::Time, Arrival> in_flight_;
};

}  // namespace scrump::test
