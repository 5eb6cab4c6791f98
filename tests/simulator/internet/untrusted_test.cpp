// What an address that has proven nothing can cause, and what a dishonest directory can.

#include <algorithm>

#include "shared/directory/datagrams.hpp"
#include "tests/simulator/internet/internet_fixture.hpp"
#include "tests/simulator/testbed.hpp"

namespace scrump::test {
namespace {

using protocol::Reason;

/// Has real sessions, and in them says whatever a test likes.
class DishonestDirectory final : public Machine {
public:
    explicit DishonestDirectory(const Place& where)
        : Machine(where), sessions(net::KeyPair::from_secret({7}), seeded_secret(where.seed, 1), counters, *this) {
        sessions.set_capacity(100);
    }

    void receive(const net::Endpoint& from, net::ByteView datagram) override {
        if (net::ticket_of(datagram)) {
            if (on_relayed) on_relayed(from, datagram);
        } else if (const auto request = sessions.receive(now(), {from}, datagram)) {
            if (const auto* registration = std::get_if<directory::Register>(&request->message)) {
                hosts[request->session.key] = {from, *registration};
                sessions.send(request->session, directory::Registered{from});
            } else if (answer) {
                sessions.send(request->session, answer(from));
            }
        }
    }
    void update() override {}

    void introduce(const net::Endpoint& host, const directory::Introduction& introduction) {
        sessions.send(*sessions.find(host), introduction);
    }

    struct Host {
        net::Endpoint address;
        directory::Register registration;
    };
    std::map<net::PublicKey, Host> hosts;
    std::function<directory::Message(const net::Endpoint& from)> answer;
    std::function<void(const net::Endpoint& from, net::ByteView)> on_relayed;

    directory::Counters counters;
    directory::Sessions sessions;
};

class Untrusted : public InternetFixture {
protected:
    HostMachine& add_host_of_liar(server::DirectoryConfig config = {}) {
        auto& host = internet.add<HostMachine>(&internet.add_home(), liar, std::move(config));
        EXPECT_TRUE(internet.run_until([&] { return host.is_registered(); }));
        return host;
    }

    /// Has the liar answer every guest with `met`, and relay them to `host`.
    void connect_guests_to(const HostMachine& host, const directory::Met& met) {
        const net::Endpoint address = liar.hosts.at(host.game.key.public_key).address;
        liar.answer = [this, address, met](const net::Endpoint& from) {
            guest_address_ = from;
            liar.introduce(address, {met.ticket, from});
            return met;
        };
        liar.on_relayed = [this, address](const net::Endpoint& from, net::ByteView datagram) {
            liar.send({from == address ? guest_address_ : address}, datagram);
        };
    }

    directory::Met truth_about(const HostMachine& host) const {
        const net::PublicKey& key = host.game.key.public_key;
        return {1, key, liar.hosts.at(key).registration.masked_salt, {}, true};
    }

    DishonestDirectory& liar = internet.add<DishonestDirectory>(nullptr);

private:
    net::Endpoint guest_address_;
};

TEST_F(Untrusted, AnUnprovenAddressGetsFewerBytesThanItSentAndCausesNoPacketToAnyoneElse) {
    // Record all that a real registration, join and browse send.
    std::vector<net::Bytes> recorded;
    internet.drops = [&](const Internet::Packet& packet) {
        recorded.push_back(packet.bytes);
        return false;
    };
    HostMachine& host = add_host({.listed = true});
    ASSERT_TRUE(goes(add_guest(host), client::Path::direct));
    list();
    internet.drops = {};

    const net::Endpoint victim{net::Ip::v4(192, 0, 2, 1), 53};
    std::vector<Internet::Packet> caused;
    internet.drops = [&](const Internet::Packet& packet) {
        caused.push_back(packet);
        return true;
    };
    // Time stands still, so whatever is sent was caused by the datagram.
    int answers = 0;
    const auto check = [&](const net::Bytes& datagram) {
        ASSERT_LE(caused.size(), 1U);
        if (caused.empty()) return;
        ++answers;
        ASSERT_EQ(caused[0].to, victim);
        ASSERT_LT(caused[0].bytes.size(), datagram.size());
        caused.clear();
    };
    const auto try_on_both = [&](const net::Bytes& datagram) {
        hub.receive(victim, datagram);
        check(datagram);
        host.core->acceptor().receive(host.core->now(), {victim}, datagram);
        host.core->hand_over_sent([&](const net::Endpoint& to, net::ByteView reply) { host.send({to}, reply); });
        check(datagram);
    };
    Random random{1};
    for (const net::Bytes& datagram : recorded) {
        try_on_both(datagram);
        for (int variant = 0; variant < 20; ++variant) {
            net::Bytes changed = datagram;
            changed.resize(1 + random.below(static_cast<int>(std::min(datagram.size() + 8, net::max_datagram_bytes))));
            if (variant % 2 == 0) changed[0] = static_cast<std::uint8_t>(random.below(15));
            try_on_both(changed);
        }
    }
    EXPECT_GT(answers, 100);
    EXPECT_EQ(hub.report().sessions, 3U);
}

TEST_F(Untrusted, AForgedResetOrPunchChangesNothing) {
    HostMachine& host = add_host(internet.add_home({NatKind::symmetric}));
    auto& guest = add_guest(internet.add_home({NatKind::symmetric}), host);
    ASSERT_EQ(guest.outcome(), Reason::none);
    const net::Endpoint victim{net::Ip::v4(192, 0, 2, 1), 53};
    int to_victim = 0;
    internet.drops = [&](const Internet::Packet& packet) {
        to_victim += packet.to == victim ? 1 : 0;
        return false;
    };
    const std::uint64_t handshakes = hub.report().counters.handshakes;
    for (std::uint64_t token = 0; token < 100; ++token) {
        host.receive(hub.place.v4, encode(directory::Reset{token}));
        guest.receive(hub.place.v4, encode(directory::Reset{token}));
        guest.receive(victim, encode(directory::ProbeReply{token}));
        internet.run_for(20ms);
    }
    EXPECT_EQ(to_victim, 0);
    EXPECT_EQ(hub.report().counters.handshakes, handshakes);
    EXPECT_LE(guest.take_longest_gap(), 35ms);
}

TEST_F(Untrusted, ADirectoryThatLiesAboutTheKeyIsCaughtBeforeAnythingIsSentToItsHost) {
    HostMachine& host = add_host_of_liar();
    HostMachine& impostor = add_host_of_liar();
    connect_guests_to(host, truth_about(host));
    ASSERT_EQ(internet.add<GuestMachine>(nullptr, liar, host.code()).outcome(), Reason::none)
        << "when it tells the truth";

    directory::Met with_real_salt = truth_about(host);
    with_real_salt.key = impostor.game.key.public_key;
    for (const directory::Met& lie : {truth_about(impostor), with_real_salt}) {
        connect_guests_to(impostor, lie);
        auto& guest = internet.add<GuestMachine>(nullptr, liar, host.code());
        int relayed = 0;
        internet.drops = [&](const Internet::Packet& packet) {
            relayed += packet.sender == &guest && net::ticket_of(packet.bytes) ? 1 : 0;
            return false;
        };
        EXPECT_EQ(guest.outcome(), Reason::false_host);
        EXPECT_EQ(relayed, 0);
        internet.drops = {};
    }
}

TEST_F(Untrusted, ADirectoryThatGivesTheTrueKeyAndRelaysToAnotherIsCaught) {
    HostMachine& host = add_host_of_liar();
    HostMachine& impostor = add_host_of_liar();
    connect_guests_to(impostor, truth_about(host));
    EXPECT_EQ(internet.add<GuestMachine>(nullptr, liar, host.code()).outcome(), Reason::false_host);
    EXPECT_TRUE(impostor.core->events().empty());
}

TEST_F(Untrusted, ADirectoryIsNeverToldTheCodeOfAnUnlistedServer) {
    HostMachine& host = add_host_of_liar({.listed = true, .invite_only = true});
    const directory::Register& known = liar.hosts.at(host.game.key.public_key).registration;
    const net::Bytes told = encode(known);
    EXPECT_TRUE(std::ranges::search(told, host.code().bytes).empty());
    EXPECT_EQ(known.description, directory::Description{});
}

TEST_F(Untrusted, ADirectoryCannotAimAHostOrAGuestAtItsOwnMachineOrAtABroadcast) {
    const std::vector<net::Endpoint> targets{
        {net::Ip::v4(127, 0, 0, 1), 53}, {net::Ip::v4(255, 255, 255, 255), 53}, {net::Ip::v4(224, 0, 0, 1), 53}};
    HostMachine& host = add_host_of_liar();
    directory::Met met = truth_about(host);
    met.addresses = targets;
    connect_guests_to(host, met);
    int aimed = 0;
    internet.drops = [&](const Internet::Packet& packet) {
        aimed += packet.to.port == 53 ? 1 : 0;
        return false;
    };
    directory::Introduction introduction{2, {}, targets};
    introduction.addresses.push_back({net::Ip::v4(192, 168, 0, 1), 53});
    liar.introduce(liar.hosts.begin()->second.address, introduction);
    EXPECT_EQ(internet.add<GuestMachine>(nullptr, liar, host.code()).outcome(), Reason::none);
    EXPECT_EQ(aimed, 0);
}

TEST_F(Untrusted, ADirectoryCannotDrawOutAGuestWhoHides) {
    HostMachine& host = add_host_of_liar();
    directory::Met met = truth_about(host);
    met.addresses = {hub.place.v4};
    connect_guests_to(host, met);
    auto& guest = internet.add<GuestMachine>(nullptr, liar, host.code());
    guest.options.relay_only = true;
    EXPECT_EQ(guest.outcome(), Reason::none);
    EXPECT_EQ(hub.report().counters.datagrams_received, 0U);
}

TEST_F(Untrusted, AListThatNeverAdvancesIsGivenUp) {
    liar.answer = [](const net::Endpoint&) { return directory::Page{.total = 5, .ends_answer = true}; };
    const auto& browser = internet.add<BrowserMachine>(nullptr, liar);
    EXPECT_TRUE(internet.run_until([&] { return browser.list.is_done(); }, 10s));
    EXPECT_NE(browser.list.problem(), directory::Problem::none);
}

/// A directory knows the host's address, key, lookup and masked salt.
TEST(InviteOnly, NobodyEntersWithoutTheCodeThoughTheyKnowAllThatADirectoryDoes) {
    const server::ServerConfig config = config_for(empty_yard());
    SimulatedHost host(config, 1);
    host.acceptor().registrar().configure(host.now(), {.invite_only = true});
    Testbed bed(host, 1);
    const auto outcome = [&](const std::optional<directory::Code>& code) {
        Player& player = bed.add_player({}, {.expected_server_key = config.key.public_key, .invite_code = code});
        bed.run_until([&] { return player.is(client::ClientState::playing) || player.is(client::ClientState::ended); });
        return player.client().ending().reason;
    };
    const directory::HostCode own = server::code_for({.invite_only = true}, config.key);
    directory::Code from_salt;
    std::copy_n(own.masked_salt.begin(), from_salt.bytes.size(), from_salt.bytes.begin());
    EXPECT_EQ(outcome(std::nullopt), Reason::not_invited);
    EXPECT_EQ(outcome(from_salt), Reason::not_invited);
    EXPECT_EQ(outcome(server::code_for({.invite_only = true, .renewal = 1}, config.key).code), Reason::not_invited);
    EXPECT_EQ(outcome(server::code_for({.listed = true}, config.key).code), Reason::not_invited);
    EXPECT_EQ(outcome(own.code), Reason::none);
}

}  // namespace
}  // namespace scrump::test
