#include "shared/ai/landmarks.hpp"

#include <functional>
#include <numeric>
#include <queue>
#include <utility>

namespace scrump {
namespace {

using Costs = std::vector<std::uint16_t>;
constexpr std::uint16_t never = 0xFFFF;

Links reversed(const Links& links) {
    Links back{std::vector<std::uint32_t>(links.starts.size()), std::vector<Link>(links.all.size())};
    for (const Link& link : links.all) ++back.starts[link.to];
    std::partial_sum(back.starts.begin(), back.starts.end(), back.starts.begin());
    for (Node node = 0; node < links.node_count(); ++node) {
        for (const Link& link : links.from(node)) {
            --back.starts[link.to];
            back.all[back.starts[link.to]] = {node, link.cost, link.move};
        }
    }
    return back;
}

/// Dijkstra's algorithm. Costs too high to store are capped, which keeps every bound a lower one.
Costs costs_from(const Links& links, const std::vector<Node>& sources) {
    using Entry = std::pair<int, Node>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    Costs costs(links.node_count(), never);
    const auto reach = [&](Node node, int cost) {
        cost = std::min(cost, Landmarks::unreachable - 1);
        if (cost >= costs[node]) return;
        costs[node] = static_cast<std::uint16_t>(cost);
        open.emplace(cost, node);
    };
    for (const Node source : sources) reach(source, 0);
    while (!open.empty()) {
        const auto [cost, node] = open.top();
        open.pop();
        if (cost != costs[node]) continue;
        for (const Link& link : links.from(node)) reach(link.to, cost + link.cost);
    }
    return costs;
}

/// The most remote node of each island. No link joins two islands, so one search serves them all.
std::vector<Node> most_remote(const Costs& remoteness, const std::vector<std::uint32_t>& islands) {
    std::vector<Node> by_island(islands.size(), no_node);
    for (Node node = 0; node < islands.size(); ++node) {
        Node& best = by_island[islands[node]];
        if (best == no_node || remoteness[node] > remoteness[best]) best = node;
    }
    std::erase(by_island, no_node);
    return by_island;
}

}  // namespace

std::vector<std::uint32_t> find_islands(const Links& links, bool with_hops) {
    std::vector<std::uint32_t> leaders(links.node_count());
    std::iota(leaders.begin(), leaders.end(), 0);
    const auto leader_of = [&](Node node) {
        while (leaders[node] != node) {
            leaders[node] = leaders[leaders[node]];  // Halves the path for the next search.
            node = leaders[node];
        }
        return node;
    };
    for (Node node = 0; node < leaders.size(); ++node) {
        for (const Link& link : links.from(node)) {
            if (link.move == Move::hop && !with_hops) continue;
            const Node here = leader_of(node);
            const Node there = leader_of(link.to);
            leaders[std::max(here, there)] = std::min(here, there);
        }
    }
    for (Node node = 0; node < leaders.size(); ++node) leaders[node] = leader_of(node);
    return leaders;
}

Landmarks::Landmarks(const Links& links, const std::vector<std::uint32_t>& islands) : costs_(links.node_count()) {
    constexpr std::size_t huge_graph = 100'000;  // Each landmark costs two searches of the whole graph.
    const std::size_t count = links.node_count() > huge_graph ? 2 : most;
    const Links back = reversed(links);
    Costs remoteness(links.node_count(), never);
    for (std::size_t index = 0; index < count; ++index) {
        const std::vector<Node> landmarks = most_remote(remoteness, islands);
        const Costs to = costs_from(back, landmarks);
        const Costs from = costs_from(links, landmarks);
        for (Node node = 0; node < links.node_count(); ++node) {
            costs_[node][index] = to[node];
            costs_[node][most + index] = static_cast<std::uint16_t>(never - from[node]);
            remoteness[node] = std::min({remoteness[node], to[node], from[node]});
        }
    }
}

}  // namespace scrump
