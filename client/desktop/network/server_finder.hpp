#pragma once

#include <mutex>
#include <thread>
#include <vector>

#include "client/desktop/network/name_lookup.hpp"
#include "client/desktop/network/server_list.hpp"
#include "shared/platform/interfaces.hpp"
#include "shared/platform/udp_socket.hpp"

namespace scrump::desktop {

/// Keeps asking servers what they are playing. It has its own thread, so that a ping does not include the
/// wait for the next frame.
class ServerFinder {
public:
    struct Search {
        bool lan = false;
        std::vector<net::Address> named;
        std::uint16_t first_room = 0;
    };

    /// Throws std::runtime_error if no socket can be opened.
    explicit ServerFinder(const Search& search);
    ~ServerFinder();

    std::vector<FoundServer> servers() const;

private:
    void ask_all();
    void ask(const std::optional<net::Address>& name, const net::Endpoint& to);
    void listen();
    void hear(net::Endpoint from, net::ByteView datagram);

    Search search_;
    std::vector<NameLookup<std::vector<net::Endpoint>>> lookups_;  ///< One for each named server.
    std::vector<platform::LanInterface> interfaces_;
    int rounds_ = 0;

    mutable std::mutex list_mutex_;
    ServerList list_{net::random_secret()};

    platform::EventLoop loop_;
    platform::UdpSocket socket_{loop_, {.broadcast = true}};
    platform::Timer timer_{loop_, [this] { ask_all(); }};
    std::thread thread_;
};

}  // namespace scrump::desktop
