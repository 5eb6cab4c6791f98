#include "tests/simulator/internet/machines.hpp"

#include "tests/simulator/scenarios.hpp"

namespace scrump::test {

DirectoryMachine::DirectoryMachine(const Place& where)
    : Machine(where), secrets_(seeded_secret(where.seed, 1)), key_(net::KeyPair::from_secret(secrets_.next())) {
    restart();
}

void DirectoryMachine::restart() {
    core.emplace(key_, policy, secrets_.next(), *this, now());
    is_off = false;
}

HostMachine::HostMachine(const Place& where, const Machine& directory, server::DirectoryConfig config)
    : Machine(where), game(config_for(empty_yard())), registration(std::move(config)), directory_(directory.place.v4) {
    game.key = net::KeyPair::from_secret(seeded_secret(where.seed, 1));
    registration.address = net::Address{net::to_string(directory_.ip), directory_.port};
    restart();
}

void HostMachine::restart() {
    core.emplace(game, place.seed + starts_++);
    std::vector<net::Endpoint> own{place.v4};
    if (place.v6) own.push_back(*place.v6);
    registrar().configure(core->now(), registration);
    registrar().locate(core->now(), {directory_}, own);
    is_off = false;
}

void HostMachine::update() {
    core->advance([this](const net::Endpoint& to, net::ByteView datagram) { send({to}, datagram); });
}

void HostMachine::ban(const net::Ip& address) {
    server::Access access;
    access.bans.add(net::IpRange::household_of(address));
    core->acceptor().set_access(core->now(), access);
}

std::vector<net::Ip> HostMachine::addresses_of_joiners() const {
    std::vector<net::Ip> addresses;
    for (const server::ServerEvent& event : core->events()) {
        if (const auto* joined = std::get_if<server::PlayerJoined>(&event))
            addresses.push_back(joined->player.address.ip);
    }
    return addresses;
}

GuestMachine::GuestMachine(const Place& where, const Machine& directory, const directory::Code& code)
    : Machine(where),
      options{.key = net::KeyPair::from_secret(seeded_secret(where.seed, 1)),
              .name = "guest " + std::to_string(where.seed % 100'000),
              .invite_code = code,
              .directories = {{directory.place.v4}}},
      buttons_(moving_buttons(where.seed)) {
    if (where.v6) options.own_addresses = {*where.v6};
}

client::Client& GuestMachine::client() {
    if (!client_) client_.emplace(options, seeded_secret(place.seed, 2), levels_, *this, now());
    return *client_;
}

void GuestMachine::receive(const net::Endpoint& from, net::ByteView datagram) {
    const std::uint64_t before = client().stats().snapshots;
    client().receive(now(), datagram, from);
    if (client().stats().snapshots == before) return;
    longest_gap_ = std::max(longest_gap_, now() - last_snapshot_at_.value_or(now()));
    last_snapshot_at_ = now();
}

void GuestMachine::update() {
    if (client().next_update() <= now()) client().update(now(), buttons_);
}

protocol::Reason GuestMachine::outcome() {
    using enum client::ClientState;
    if (!place.internet->run_until([this] { return is(playing) || is(ended); })) {
        throw std::runtime_error("a guest neither got in nor gave up");
    }
    return client().ending().reason;
}

net::Duration GuestMachine::take_longest_gap() {
    return std::max(std::exchange(longest_gap_, {}), now() - last_snapshot_at_.value());
}

void BrowserMachine::update() {
    if (list.next_update() <= now()) list.update(now());
}

CallerMachine::CallerMachine(const Place& where, const Machine& directory)
    : Machine(where),
      key(net::KeyPair::from_secret(seeded_secret(where.seed, 1))),
      link({directory.place.v4}, key, seeded_secret(where.seed, 2), *this) {}

void CallerMachine::receive(const net::Endpoint& from, net::ByteView datagram) {
    if (net::ticket_of(datagram)) {
        relayed.emplace_back(datagram.begin(), datagram.end());
    } else if (auto message = link.receive(now(), from, datagram)) {
        messages.push_back(std::move(*message));
    }
}

directory::Message CallerMachine::ask(const directory::Message& request) {
    link.ask(now(), request);
    if (!place.internet->run_until([this] { return !link.is_waiting(); })) throw std::runtime_error("no answer came");
    return messages.back();
}

directory::Problem CallerMachine::refusal_of(const directory::Message& request) {
    const directory::Message answer = ask(request);
    const auto* refused = std::get_if<directory::Refused>(&answer);
    return refused != nullptr ? refused->problem : directory::Problem::none;
}

directory::Register CallerMachine::registration(const std::optional<directory::Description>& listed_as) const {
    const directory::HostCode own = directory::make_code(key, 0);
    return {.lookup = directory::lookup_of(own.code),
            .masked_salt = own.masked_salt,
            .code = listed_as ? std::optional{own.code} : std::nullopt,
            .description = listed_as.value_or(directory::Description{})};
}

}  // namespace scrump::test
