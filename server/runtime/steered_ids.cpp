#include "server/runtime/steered_ids.hpp"

#include <algorithm>
#include <span>

namespace scrump::server {

net::ConnectionId SteeredIds::allocate(int room) {
    const int first_socket = layout_.first_socket_of(layout_.worker_of_room(room));
    const auto loads = std::span{connections_on_socket_}.subspan(first_socket, layout_.sockets_per_worker);
    auto chosen = std::ranges::find_if(loads, [&](int load) { return load < layout_.connections_per_socket; });
    if (chosen == loads.end()) chosen = std::ranges::min_element(loads);
    ++*chosen;

    const auto socket = static_cast<net::ConnectionId>(first_socket + (chosen - loads.begin()));
    while (true) {
        const auto id = static_cast<net::ConnectionId>(random_.next() << 8 | socket);
        if (in_use_.insert(id).second) return id;
    }
}

void SteeredIds::release(net::ConnectionId id) {
    if (in_use_.erase(id) != 0) --connections_on_socket_[Layout::socket_of(id)];
}

}  // namespace scrump::server
