#pragma once

#include "client/core/path.hpp"
#include "client/core/rendezvous.hpp"

// NAT traversal. A guest plays through the directory's relay from the start, so it never waits for a better path.
//
// Meanwhile it *probes* each address that the host may have, while the host *punches* toward the address that the
// directory saw the guest at. Each one's datagrams open its own router to the other's. When a probe is answered the
// path works both ways, and the guest simply sends there. To the server that is a client with a new address: it goes on
// taking its inputs, challenges the address, and then sends there too. Moving back to the relay is the same.
namespace scrump::client {

/// Carries a guest's game datagrams by the best path that works.
class PathSelector final : public net::DatagramSink {
public:
    /// How the game's own connection is doing.
    struct Progress {
        bool answered = false;
        bool admitted = false;
        std::uint64_t round_trips = 0;  ///< Rises while the path works both ways.
        net::Duration round_trip{};
    };

    PathSelector(const ClientOptions& options, const net::Secret& seed, net::DatagramSink& out, net::Time now);

    /// Takes the game's datagrams, whatever their route.
    void send(const net::Route& route, net::ByteView datagram) override;
    /// The game's datagram, if it was one or held one.
    std::optional<net::ByteView> receive(net::Time now, net::Endpoint from, net::ByteView datagram);
    void update(net::Time now, const Progress& progress);
    net::Time next_update() const;
    void leave() { rendezvous_.leave(); }

    const Rendezvous& rendezvous() const { return rendezvous_; }
    Path path() const;

private:
    std::optional<net::Endpoint> current_peer() const;
    bool is_stalled(net::Time now) const;
    bool can_go_direct() const;
    void choose(net::Time now);
    void fall_back(net::Time now);
    void search(net::Time now);
    void probe(const net::Endpoint& address);
    void on_probe_reply(net::Time now, const net::Endpoint& from, std::uint64_t nonce);
    void remember(const net::Endpoint& address);
    std::uint64_t nonce_for(const net::Endpoint& address) const;

    net::DatagramSink& out_;
    net::SecretSource secrets_;
    net::Secret nonce_secret_;
    bool relay_only_;
    Rendezvous rendezvous_;
    Progress progress_;
    std::optional<net::Time> found_at_;
    net::Time worked_at_;  ///< When a round trip last completed, by any path.

    std::optional<net::Endpoint> answered_;  ///< The first address to answer a probe, until it is moved to.
    std::optional<net::Endpoint> direct_;
    bool heard_directly_ = false;
    net::Time moved_at_;
    /// A path that answers probes but will not carry the game is left alone for longer each time.
    net::Time rest_until_;
    int quick_failures_ = 0;

    std::vector<net::Endpoint> learnt_;  ///< Addresses that the directory did not give.
    net::Time search_at_ = net::Time::max();
    int steps_this_round_ = 0;
    net::Duration pause_between_rounds_{};
};

}  // namespace scrump::client
