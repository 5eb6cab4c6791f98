#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "client/desktop/network/name_lookup.hpp"
#include "client/desktop/network/public_server.hpp"
#include "client/desktop/network/server_finder.hpp"
#include "client/online/online_server_list.hpp"

namespace scrump::desktop {

/// The lists of several directories, read once and as one. Until `ping` is called it sends only to the directories.
/// Nothing here blocks.
class PublicServers {
public:
    static constexpr std::size_t max_pings = 32;

    struct Problem {
        net::Address directory;
        std::string cause;  ///< A clause.
    };

    PublicServers(platform::EventLoop& loop, const std::vector<net::Address>& directories);

    void update(net::Time now);
    /// Asks these of `servers` themselves, up to `max_pings`. Throws std::runtime_error if no socket can be opened.
    void ping(std::span<const std::size_t> indexes, net::Time now);

    /// It only grows, so an index stays good.
    const std::vector<PublicServer>& servers() const { return servers_; }
    /// Goes up whenever `servers` changes.
    int revision() const { return revision_; }
    bool is_done() const;
    bool is_pinging() const { return finder_.has_value(); }
    const std::vector<Problem>& problems() const { return problems_; }

private:
    struct Source {
        net::Address address;
        NameLookup<directory::Endpoints> lookup;
        directory::Endpoints endpoints;
        std::unique_ptr<client::OnlineServerList> reader;
        std::size_t taken = 0;
        bool is_done = false;
    };

    void open(Source& source);
    void read(Source& source, net::Time now);
    void take_pings(net::Time now);

    platform::EventLoop& loop_;
    std::vector<Source> sources_;
    std::vector<PublicServer> servers_;
    std::vector<Problem> problems_;
    int revision_ = 0;

    std::optional<ServerFinder> finder_;
    std::vector<std::size_t> unanswered_;
    net::Time ping_until_;
};

}  // namespace scrump::desktop
