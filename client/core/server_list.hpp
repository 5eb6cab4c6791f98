#pragma once

#include <map>
#include <set>

#include "shared/directory/link.hpp"

namespace scrump::client {

/// Reads one directory's list, once, page by page and best first. It sends nothing to anyone else, and does no I/O: see
/// OnlineServerList for the socket.
class ServerList {
public:
    ServerList(directory::Endpoints directory, const net::Secret& seed, net::DatagramSink& out, net::Time now);

    void receive(net::Time now, const net::Endpoint& from, net::ByteView datagram);
    void update(net::Time now);
    net::Time next_update() const;

    /// Those that have come so far. It only grows.
    const std::vector<directory::Listing>& listings() const { return listings_; }
    /// How many the directory has. Unset before the first page.
    std::optional<std::size_t> total() const { return total_; }
    /// Whether it has ended, with all of the list or with a problem.
    bool is_done() const { return problem_ != directory::Problem::none || (total_ && next_ >= *total_); }
    directory::Problem problem() const { return problem_; }
    /// To the directory. With a listing's own added, it is the ping by the relay, known without asking the server.
    net::Duration round_trip() const { return link_.round_trip(); }

private:
    void ask(net::Time now);
    void on_page(net::Time now, directory::Page page);

    directory::Link link_;
    std::vector<directory::Listing> listings_;
    std::set<net::PublicKey> keys_;
    std::map<std::uint32_t, directory::Page> early_pages_;
    std::optional<std::size_t> total_;
    std::uint32_t next_ = 0;
    std::uint32_t asked_for_ = 0;
    net::Time advanced_at_;
    net::Time ask_again_at_;
    directory::Problem problem_ = directory::Problem::none;
};

}  // namespace scrump::client
