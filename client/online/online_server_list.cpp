#include "client/online/online_server_list.hpp"

namespace scrump::client {

OnlineServerList::OnlineServerList(platform::EventLoop& loop, const directory::Endpoints& directory)
    : socket_(loop, {}),
      list_(directory, net::random_secret(), socket_, platform::now()),
      diagnosis_(directory, platform::now()) {}

void OnlineServerList::poll(net::Time now) {
    if (list_.is_done()) return;
    socket_.receive([&](const net::Route& route, net::ByteView datagram) {
        diagnosis_.stop();
        list_.receive(now, route.peer, datagram);
    });
    udp_blocked_ = diagnosis_.udp_seems_blocked(now);
    list_.update(now);
}

directory::Problem OnlineServerList::problem() const {
    const bool is_silent = list_.problem() == directory::Problem::unreachable;
    return is_silent && udp_blocked_ ? directory::Problem::udp_blocked : list_.problem();
}

}  // namespace scrump::client
