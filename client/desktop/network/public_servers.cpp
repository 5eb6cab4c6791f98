#include "client/desktop/network/public_servers.hpp"

#include <algorithm>
#include <stdexcept>

#include "client/online/destination.hpp"

namespace scrump::desktop {
namespace {

/// Enough for ServerFinder's quick rounds to be answered.
constexpr std::chrono::milliseconds time_for_pings{1500};

int rounded_up_ms(net::Duration duration) {
    return static_cast<int>(std::chrono::ceil<std::chrono::milliseconds>(duration).count());
}

net::Address status_address(const PublicServer& server) {
    return {net::to_string(server.listing.address->ip), server.listing.address->port};
}

}  // namespace

PublicServers::PublicServers(platform::EventLoop& loop, const std::vector<net::Address>& directories) : loop_(loop) {
    for (const net::Address& address : directories) {
        const auto look_up = [address] { return client::resolve_directory(address); };
        sources_.push_back({.address = address, .lookup = NameLookup<directory::Endpoints>{look_up}});
    }
}

bool PublicServers::is_done() const { return std::ranges::all_of(sources_, &Source::is_done); }

void PublicServers::update(net::Time now) {
    for (Source& source : sources_) {
        if (!source.is_done && !source.reader) open(source);
        if (source.reader) read(source, now);
    }
    if (finder_) take_pings(now);
}

void PublicServers::open(Source& source) try {
    const auto endpoints = source.lookup.result();
    if (!endpoints) return;
    // One directory under two names would list each server twice.
    source.is_done = std::ranges::any_of(sources_, [&](const Source& other) {
        return std::ranges::find_first_of(other.endpoints, *endpoints) != other.endpoints.end();
    });
    if (source.is_done) return;
    source.endpoints = *endpoints;
    source.reader = std::make_unique<client::OnlineServerList>(loop_, source.endpoints);
} catch (const std::runtime_error& error) {
    problems_.push_back({source.address, error.what()});
    source.is_done = true;
}

void PublicServers::read(Source& source, net::Time now) {
    source.reader->poll(now);
    const client::ServerList& list = source.reader->list();
    if (source.taken < list.listings().size()) ++revision_;
    for (; source.taken < list.listings().size(); ++source.taken) {
        servers_.emplace_back(list.listings()[source.taken], source.address, rounded_up_ms(list.round_trip()));
    }
    if (!list.is_done()) return;
    const directory::Problem problem = source.reader->problem();
    if (problem != directory::Problem::none) problems_.push_back({source.address, std::string{explain(problem)}});
    source.reader.reset();
    source.is_done = true;
}

void PublicServers::ping(std::span<const std::size_t> indexes, net::Time now) {
    ServerFinder::Search search;
    unanswered_.clear();
    for (const std::size_t index : indexes.first(std::min(indexes.size(), max_pings))) {
        if (!servers_[index].listing.address) continue;
        unanswered_.push_back(index);
        search.named.push_back(status_address(servers_[index]));
    }
    finder_.emplace(search);
    ping_until_ = now + time_for_pings;
}

void PublicServers::take_pings(net::Time now) {
    const std::vector<FoundServer> answers = finder_->servers();
    std::erase_if(unanswered_, [&](std::size_t index) {
        PublicServer& server = servers_[index];
        const auto answer = std::ranges::find(answers, status_address(server), &FoundServer::address);
        if (answer == answers.end()) return false;
        server.ping_ms = rounded_up_ms(answer->ping);
        server.ping_is_measured = true;
        ++revision_;
        return true;
    });
    // A host behind a router does not answer, and keeps its estimate.
    if (unanswered_.empty() || now >= ping_until_) finder_.reset();
}

}  // namespace scrump::desktop
