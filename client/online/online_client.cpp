#include "client/online/online_client.hpp"

#include <algorithm>

#include "shared/net/handshake_datagrams.hpp"

namespace scrump::client {
namespace {

platform::SocketOptions socket_for(const std::vector<net::Endpoint>& servers, platform::SocketKind kind) {
    const bool only_v4 = std::ranges::all_of(servers, &net::Ip::is_v4, &net::Endpoint::ip);
    return {.bind = only_v4 ? std::optional{net::Ip::v4(0, 0, 0, 0)} : std::nullopt, .kind = kind};
}

/// "Any address" is what a server logs that it listens on, and people paste it. It means this machine.
net::Endpoint reachable(net::Endpoint server) {
    if (server.ip == net::Ip::v4(0, 0, 0, 0)) server.ip = net::Ip::v4(127, 0, 0, 1);
    if (server.ip == net::Ip{}) server.ip.bytes.back() = 1;
    return server;
}

}  // namespace

OnlineClient::OnlineClient(platform::EventLoop& loop, std::vector<net::Endpoint> servers, ClientOptions options,
                           LevelLibrary& levels, const net::LinkConditions& link, platform::SocketKind socket_kind)
    : socket_(loop, socket_for(servers, socket_kind)),
      servers_(std::move(servers)),
      now_(platform::now()),
      client_(std::move(options), net::random_secret(), levels, *this, now_) {
    std::ranges::transform(servers_, servers_.begin(), reachable);
    if (link == net::LinkConditions{}) return;
    net::SecretSource seeds(net::random_secret());
    uplink_.emplace(link, seeds.next_number());
    downlink_.emplace(link, seeds.next_number());
}

OnlineClient::~OnlineClient() { leave(); }

void OnlineClient::receive(net::Time now) {
    now_ = now;
    socket_.receive([this](const net::Route& route, net::ByteView datagram) {
        if (downlink_) return downlink_->push(now_, route, datagram);
        deliver(route.peer, datagram);
    });
}

void OnlineClient::update(net::Time now, const ButtonSource& buttons) {
    now_ = now;
    while (const auto arrived = downlink_ ? downlink_->pop(now) : std::nullopt)
        deliver(arrived->route.peer, arrived->bytes);
    client_.update(now, buttons);
    while (const auto leaving = uplink_ ? uplink_->pop(now) : std::nullopt) transmit(leaving->bytes);
}

net::Time OnlineClient::next_update() const {
    if (!uplink_) return client_.next_update();
    return std::min({client_.next_update(), uplink_->next_arrival(), downlink_->next_arrival()});
}

void OnlineClient::leave() {
    // Nobody may be left to run the pretended link, so the goodbye goes round it.
    uplink_.reset();
    downlink_.reset();
    client_.leave();
}

void OnlineClient::send(const net::Route& route, net::ByteView datagram) {
    if (uplink_) return uplink_->push(now_, route, datagram);
    transmit(datagram);
}

void OnlineClient::transmit(net::ByteView datagram) {
    for (const net::Endpoint& server : servers_) socket_.send({server}, datagram);
}

void OnlineClient::deliver(const net::Endpoint& from, net::ByteView datagram) {
    if (std::ranges::find(servers_, from) == servers_.end()) return;
    if (servers_.size() > 1 && net::decode_cookie_offer(datagram)) servers_ = {from};
    client_.receive(now_, datagram);
}

}  // namespace scrump::client
