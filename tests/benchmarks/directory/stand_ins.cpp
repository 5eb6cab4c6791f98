#include "tests/benchmarks/directory/stand_ins.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace scrump::test {
namespace {

using namespace std::chrono_literals;

/// Just within the directory's limit on handshakes.
constexpr auto start_interval = 1100us;
constexpr auto keep_ticket_interval = 10s;

net::Ip loopback_address(int number) {
    return net::Ip::v4(127, 1, static_cast<std::uint8_t>(number / 250), static_cast<std::uint8_t>(1 + number % 250));
}

}  // namespace

StandIn::StandIn(platform::EventLoop& loop, const net::Endpoint& directory, int number)
    : socket(loop, {.bind = loopback_address(number)}), link({directory}, key, net::random_secret(), socket) {}

void StandIn::read_socket() {
    socket.receive([this](const net::Route& route, net::ByteView datagram) {
        if (net::ticket_of(datagram)) return on_relayed(*this, datagram.subspan(net::relay_header_bytes));
        const auto message = link.receive(platform::now(), route.peer, datagram);
        if (!message) return;
        if (const auto* met = std::get_if<directory::Met>(&*message)) ticket = met->ticket;
        is_accepted = !std::holds_alternative<directory::Refused>(*message);
    });
}

StandIn& StandIns::add(net::Duration interval) {
    StandIn& added = all_.emplace_back(loop_, directory_, static_cast<int>(all_.size()));
    added.interval = interval;
    added.ask_at = last_start_ = std::max(last_start_ + start_interval, platform::now());
    return added;
}

StandIn& StandIns::add_host(net::Duration interval) {
    StandIn& host = add(interval);
    const auto [code, masked_salt] = directory::make_code(host.key, 0);
    const int people = static_cast<int>(all_.size() % 17);
    const directory::Description description{fmt::format("{:-<48}", fmt::format("Server {}", all_.size())),
                                             2,
                                             "2.0.0",
                                             "free-for-all",
                                             "orchard",
                                             people,
                                             0,
                                             16};
    const std::vector<net::Endpoint> addresses(2, host.socket.local_endpoint());
    host.request = directory::Register{directory::lookup_of(code), masked_salt, addresses, false, code, description};
    return host;
}

StandIn& StandIns::add_guest(const StandIn& host) {
    StandIn& guest = add(keep_ticket_interval);
    guest.request = directory::Meet{.lookup = std::get<directory::Register>(host.request).lookup, .relay_only = true};
    return guest;
}

void StandIns::keep_up_one(net::Time now) {
    StandIn& each = all_[next_++ % all_.size()];
    each.read_socket();
    if (now >= each.ask_at) {
        each.link.ask(now, each.request);
        each.ask_at += each.interval;
    }
    each.link.update(now);
}

void StandIns::run_while(const std::function<bool(net::Time)>& step) {
    while (step(platform::now())) keep_up_one(platform::now());
}

void StandIns::run_until_all_are_accepted() {
    const net::Time deadline = platform::now() + 1min;
    auto waiting = all_.begin();
    run_while([&](net::Time now) {
        while (waiting != all_.end() && waiting->is_accepted) ++waiting;
        return waiting != all_.end() && now < deadline;
    });
    if (waiting != all_.end()) throw std::runtime_error("the directory did not accept them all in a minute");
}

}  // namespace scrump::test
