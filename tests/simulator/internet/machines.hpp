#pragma once

#include "client/core/client.hpp"
#include "client/core/server_list.hpp"
#include "server/directory/core/directory.hpp"
#include "tests/simulator/internet/internet.hpp"
#include "tests/simulator/simulated_host.hpp"

/// The real cores, each as a machine on the simulated internet.
namespace scrump::test {

class DirectoryMachine final : public Machine {
public:
    explicit DirectoryMachine(const Place& where);

    void receive(const net::Endpoint& from, net::ByteView datagram) override { core->receive(now(), {from}, datagram); }
    void update() override { core->update(now()); }

    /// With the same key and policy, and nothing else.
    void restart();
    void apply_policy() { core->set_policy(now(), policy); }
    directory::Report report() const { return core->report(now()); }

    directory::Policy policy;
    std::optional<directory::Directory> core;

private:
    net::SecretSource secrets_;
    net::KeyPair key_;
};

class HostMachine final : public Machine {
public:
    HostMachine(const Place& where, const Machine& directory, server::DirectoryConfig config = {});

    void receive(const net::Endpoint& from, net::ByteView datagram) override { core->send(from, datagram); }
    void update() override;

    /// With `game` and `registration` as they are now. The old server says nothing.
    void restart();
    directory::Code code() const { return server::invite_for(registration, game.key).code; }
    server::Registrar& registrar() { return core->acceptor().registrar(); }
    bool is_registered() { return registrar().registration().state == server::Registration::State::registered; }
    void ban(const net::Ip& address);
    /// As the server knows each, oldest first.
    std::vector<net::Ip> addresses_of_joiners() const;

    server::ServerConfig game;
    server::DirectoryConfig registration;
    std::optional<SimulatedHost> core;

private:
    net::Endpoint directory_;
    std::uint64_t starts_ = 0;
};

/// A player who runs about. It sets out at its first update, with `options` as they are then.
class GuestMachine final : public Machine {
public:
    GuestMachine(const Place& where, const Machine& directory, const directory::Code& code);

    void receive(const net::Endpoint& from, net::ByteView datagram) override;
    void update() override;

    client::Client& client();
    bool is(client::ClientState state) { return client().state() == state; }
    /// Runs until it is in or out, and gives the reason if out.
    protocol::Reason outcome();
    /// The longest that it has gone without a snapshot, since the last call.
    net::Duration take_longest_gap();

    client::ClientOptions options;

private:
    client::ButtonSource buttons_;
    client::LevelLibrary levels_;
    std::optional<client::Client> client_;
    std::optional<net::Time> last_snapshot_at_;
    net::Duration longest_gap_{};
};

class BrowserMachine final : public Machine {
public:
    BrowserMachine(const Place& where, const Machine& directory)
        : Machine(where), list({directory.place.v4}, seeded_secret(where.seed, 1), *this, now()) {}

    void receive(const net::Endpoint& from, net::ByteView datagram) override { list.receive(now(), from, datagram); }
    void update() override;

    client::ServerList list;
};

/// Says what a test tells it to, in a real session with a directory.
class CallerMachine final : public Machine {
public:
    CallerMachine(const Place& where, const Machine& directory);

    void receive(const net::Endpoint& from, net::ByteView datagram) override;
    void update() override { link.update(now()); }

    /// Runs until the answer comes. Throws if none does.
    directory::Message ask(const directory::Message& request);
    /// `none` unless the answer is a refusal.
    directory::Problem refusal_of(const directory::Message& request);
    /// An honest one, of its own key.
    directory::Register registration(const std::optional<directory::Description>& listed_as = {}) const;
    directory::Lookup lookup() const { return registration().lookup; }

    net::KeyPair key;
    directory::Link link;
    std::vector<directory::Message> messages;
    std::vector<net::Bytes> relayed;
};

}  // namespace scrump::test
