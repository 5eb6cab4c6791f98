#include "client/desktop/network/server_finder.hpp"

#include <algorithm>
#include <stdexcept>

namespace scrump::desktop {
namespace {

using namespace std::chrono_literals;

/// The first rounds come quickly, as names may still be being looked up.
constexpr int quick_rounds = 2;
constexpr auto quick_interval = 250ms;
constexpr auto steady_interval = 2000ms;

std::vector<net::Endpoint> endpoints_so_far(const NameLookup<std::vector<net::Endpoint>>& lookup) {
    try {
        return lookup.result().value_or(std::vector<net::Endpoint>{});
    } catch (const std::runtime_error&) {
        return {};  // It is listed as not answering, and joining it gives the cause.
    }
}

}  // namespace

ServerFinder::ServerFinder(const Search& search) : search_(search) {
    for (const net::Address& address : search.named)
        lookups_.emplace_back([address] { return platform::resolve(address); });
    listen();
    timer_.set(platform::now());
    thread_ = std::thread{[this] { loop_.run(); }};
}

ServerFinder::~ServerFinder() {
    loop_.post([this] { loop_.stop(); });
    thread_.join();
}

std::vector<FoundServer> ServerFinder::servers() const {
    const std::scoped_lock lock{list_mutex_};
    return list_.servers();
}

void ServerFinder::ask_all() {
    if (search_.lan) {
        interfaces_ = platform::lan_interfaces();
        ask(std::nullopt, {platform::loopback, net::default_port});
        // 255.255.255.255 would leave by only one interface.
        for (const auto& interface : interfaces_) ask(std::nullopt, {interface.broadcast, net::default_port});
    }
    for (std::size_t index = 0; index < lookups_.size(); ++index) {
        for (const auto& endpoint : endpoints_so_far(lookups_[index])) ask(search_.named[index], endpoint);
    }
    timer_.set(platform::now() + (++rounds_ <= quick_rounds ? quick_interval : steady_interval));
}

void ServerFinder::ask(const std::optional<net::Address>& name, const net::Endpoint& to) {
    const std::scoped_lock lock{list_mutex_};
    list_.expire(platform::now());
    socket_.send({.peer = to}, encode(protocol::StatusQuery{list_.ask(name, platform::now()), search_.first_room}));
}

void ServerFinder::listen() {
    socket_.when_readable([this] {
        socket_.receive([this](const net::Route& route, net::ByteView datagram) { hear(route.peer, datagram); });
        listen();
    });
}

void ServerFinder::hear(net::Endpoint from, net::ByteView datagram) {
    auto reply = protocol::decode_status_reply(datagram);
    if (!reply) return;
    // A server on this computer answers on every interface, and is listed once.
    if (std::ranges::count(interfaces_, from.ip, &platform::LanInterface::address) > 0) from.ip = platform::loopback;
    const std::scoped_lock lock{list_mutex_};
    list_.hear(from, std::move(*reply), platform::now());
}

}  // namespace scrump::desktop
