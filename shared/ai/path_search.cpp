#include "shared/ai/path_search.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace scrump {
namespace {

/// Enough to find the nearest approach to a goal that cannot be reached.
constexpr int hopeless_search_nodes = 320;

class Search {
public:
    Search(const NavGraph& graph, Node start, Node goal, Traveller traveller)
        : graph_(graph),
          goal_(goal),
          traveller_(traveller),
          hopeless_(graph.estimate(start, goal, traveller) >= Landmarks::unreachable) {
        slots_.fill(unused);
        reach({.to = start}, 0, 0);
    }

    Path run() {
        const int limit = hopeless_ ? hopeless_search_nodes : max_search_nodes;
        while (open_count_ > 0) {
            const Index index = pop();
            if (visits_[index].node == goal_) return path_to(index, true);
            if (std::exchange(visits_[index].closed, true)) continue;
            for (const Link& link : graph_.links(visits_[index].node)) {
                if (visit_count_ == limit || open_count_ == open_.size()) return best_so_far(!hopeless_);
                if (link.move != Move::hop || traveller_ == Traveller::player) {
                    reach(link, index, visits_[index].cost + link.cost);
                }
            }
        }
        return best_so_far(false);
    }

private:
    using Index = std::uint16_t;
    static constexpr Index unused = 0xFFFF;

    struct Visit {
        Node node;
        int cost;
        int estimate;
        Index parent;
        Move move;
        bool closed;
    };

    /// An open-addressed table from node to visit, so that no memory depends on the map's size.
    Index& slot_for(Node node) {
        std::size_t slot = (node * 2654435761U >> 16) % slots_.size();
        while (slots_[slot] != unused && visits_[slots_[slot]].node != node) slot = (slot + 1) % slots_.size();
        return slots_[slot];
    }

    void reach(const Link& link, Index parent, int cost) {
        Index& index = slot_for(link.to);
        if (index != unused && visits_[index].cost <= cost) return;
        const int estimate =
            hopeless_ ? graph_.straight_cost(link.to, goal_) : graph_.estimate(link.to, goal_, traveller_);
        if (index == unused) index = static_cast<Index>(visit_count_++);
        visits_[index] = {link.to, cost, estimate, parent, link.move, false};
        // Ties go to the node nearer the goal, then by index, so that every standard library's heap agrees.
        open_[open_count_++] =
            static_cast<std::uint64_t>(cost + estimate) << 32 | static_cast<std::uint64_t>(estimate) << 16 | index;
        std::push_heap(open_.begin(), open_.begin() + open_count_, std::greater<>());
    }

    Index pop() {
        std::pop_heap(open_.begin(), open_.begin() + open_count_, std::greater<>());
        return static_cast<Index>(open_[--open_count_]);
    }

    Path best_so_far(bool may_reach_goal) const {
        const auto shortfall = [&](const Visit& visit) {
            return may_reach_goal ? visit.estimate : graph_.straight_cost(visit.node, goal_);
        };
        const auto best = std::ranges::min_element(visits_.begin(), visits_.begin() + visit_count_, {}, shortfall);
        return path_to(static_cast<Index>(best - visits_.begin()), may_reach_goal);
    }

    bool continues(const Leg& leg, const Leg& next) const {
        const auto heading = [&](const Leg& of) {
            return std::pair(graph_.cell(of.to).column <=> graph_.cell(of.from).column,
                             graph_.cell(of.to).row <=> graph_.cell(of.from).row);
        };
        return leg.move == Move::walk && next.move == Move::walk && heading(leg) == heading(next);
    }

    Path path_to(Index last, bool reaches_goal) const {
        Path path{.reaches_goal = reaches_goal,
                  .end = visits_[last].node,
                  .cost = visits_[last].cost + visits_[last].estimate,
                  .nodes_searched = visit_count_};
        std::array<Index, max_search_nodes> backwards;
        std::size_t length = 0;
        for (Index index = last; index != 0; index = visits_[index].parent) backwards[length++] = index;
        while (length > 0) {
            const Visit& visit = visits_[backwards[--length]];
            const Leg leg{visits_[visit.parent].node, visit.node, visit.move};
            if (path.leg_count > 0 && continues(path.legs[path.leg_count - 1], leg)) {
                path.legs[path.leg_count - 1].to = leg.to;
            } else if (path.leg_count < path.legs.size()) {
                path.legs[path.leg_count++] = leg;
            } else {
                break;
            }
        }
        return path;
    }

    const NavGraph& graph_;
    Node goal_;
    Traveller traveller_;
    bool hopeless_;
    int visit_count_ = 0;
    std::size_t open_count_ = 0;
    // Left uninitialised, since most searches touch only the first few entries.
    std::array<Visit, max_search_nodes> visits_;
    std::array<std::uint64_t, 2 * max_search_nodes> open_;
    std::array<Index, 2 * max_search_nodes> slots_;
};

}  // namespace

Path find_path(const NavGraph& graph, Node start, Node goal, Traveller traveller) {
    return Search(graph, start, goal, traveller).run();
}

}  // namespace scrump
