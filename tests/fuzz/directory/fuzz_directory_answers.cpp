// A hostile directory against a guest, a host or a browser, which the first byte picks.

#include "client/core/client.hpp"
#include "client/core/server_list.hpp"
#include "server/admission/registrar.hpp"
#include "server/directory/core/sessions.hpp"
#include "shared/text/user_text.hpp"
#include "tests/fuzz/directory/script.hpp"

namespace scrump::test {
namespace {

using namespace directory;

constexpr net::Endpoint hostile{net::Ip::v4(198, 51, 100, 1), 7470};
constexpr net::Endpoint asker{net::Ip::v4(203, 0, 113, 1), 1};
constexpr net::Endpoint elsewhere{net::Ip::v4(192, 0, 2, 1), 1};

struct Victim {
    Outbox& out;
    std::function<void(net::Time, const net::Endpoint&, net::ByteView)> receive;
    std::function<void(net::Time)> update;
};

const net::KeyPair& host_key() {
    static const auto key = net::KeyPair::from_secret({0, 1});
    return key;
}

Message usual_answer(std::uint8_t kind) {
    const Listing listing{{}, {}, {"name", 2, "2.0.0", "teams", "farm", 1, 2, 16, true}, elsewhere, 1, true};
    switch (kind) {
        case 0: return Met{1, host_key().public_key, make_code(host_key(), 0).masked_salt, {elsewhere}, true};
        case 1: return Registered{asker, 1, true};
        case 2: return Introduction{1, elsewhere, {elsewhere}};
        case 3: return Page{0, 1, 9, true, {listing}};
        case 4: return Page{1, 3, 9, true, {listing, listing}};
        default: return Refused{Problem::starting};
    }
}

void play(net::Time now, const Victim& victim, net::ByteView script) {
    Counters counters;
    Outbox out;
    const auto sessions = std::make_unique<Sessions>(host_key(), net::Secret{}, counters, out);
    sessions->set_capacity(10);
    const auto exchange = [&] {
        victim.update(now);
        while (!victim.out.sent.empty() || !out.sent.empty()) {
            for (const auto& [to, datagram] : std::exchange(victim.out.sent, {})) {
                if (to == hostile) sessions->receive(now, {asker}, datagram);
                if (to.ip == net::Ip::v4(127, 0, 0, 1)) std::abort();
            }
            for (const auto& [to, datagram] : std::exchange(out.sent, {})) victim.receive(now, hostile, datagram);
        }
    };
    for (const Step& step : read_steps(script)) {
        now += step.after;
        exchange();
        if (step.what % 8 >= 6) {
            victim.receive(now, step.who % 2 == 0 ? hostile : elsewhere, step.data);
        } else if (Session* session = sessions->find(asker)) {
            const auto message = mutated(usual_answer(step.what % 8), step);
            if (message && encode(*message).size() <= net::max_plain_bytes) sessions->send(*session, *message);
        }
        exchange();
    }
}

void fuzz(std::uint8_t target, net::ByteView script) {
    const net::Time start{std::chrono::hours{1}};
    Outbox out;
    if (target % 3 == 0) {
        client::LevelLibrary levels;
        const client::ClientOptions options{
            .key = host_key(), .name = "a", .invite_code = make_code(host_key(), 0).code, .directories = {{hostile}}};
        client::Client guest(options, {}, levels, out, start);
        play(start,
             {out, [&](net::Time now, const auto& from, auto datagram) { guest.receive(now, datagram, from); },
              [&](net::Time now) { guest.update(now, [] { return Buttons{}; }); }},
             script);
        if (guest.state() == client::ClientState::playing) std::abort();
    } else if (target % 3 == 1) {
        server::Registrar host(host_key(), {}, [] { return Description{}; }, out);
        host.configure(start, {.address = net::Address{}, .listed = true});
        host.locate(start, {hostile}, {});
        play(start,
             {out, [&](net::Time now, const auto& from, auto datagram) { host.receive(now, {from}, datagram); },
              [&](net::Time now) { host.update(now); }},
             script);
    } else {
        client::ServerList list({hostile}, {}, out, start);
        play(start,
             {out, [&](net::Time now, const auto& from, auto datagram) { list.receive(now, from, datagram); },
              [&](net::Time now) { list.update(now); }},
             script);
        for (const Listing& listing : list.listings()) {
            if (line_problem(listing.description.name, 48)) std::abort();
        }
    }
}

}  // namespace
}  // namespace scrump::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    if (size > 0) scrump::test::fuzz(data[0], {data + 1, size - 1});
    return 0;
}
