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
            if (records_[index].node == goal_) return path_to(index, true);
            if (records_[index].closed) continue;
            records_[index].closed = true;
            for (const Link& link : graph_.links(records_[index].node)) {
                if (record_count_ == limit || open_count_ == open_.size()) return best_so_far(!hopeless_);
                if (link.move != Move::hop || traveller_ == Traveller::player) {
                    reach(link, index, records_[index].cost + link.cost);
                }
            }
        }
        return best_so_far(false);
    }

private:
    using Index = std::uint16_t;
    static constexpr Index unused = 0xFFFF;

    struct Record {
        Node node;
        int cost;
        int estimate;
        Index parent;
        Move move;
        bool closed;
    };

    /// An open-addressed table from node to record, so that no memory depends on the map's size.
    Index& slot_for(Node node) {
        constexpr std::uint32_t golden_ratio = 2654435761U;  // Fibonacci hashing, whose high bits are the best.
        const std::uint32_t hash = node * golden_ratio >> 16;
        std::size_t slot = hash % slots_.size();
        while (slots_[slot] != unused && records_[slots_[slot]].node != node) slot = (slot + 1) % slots_.size();
        return slots_[slot];
    }

    void reach(const Link& link, Index parent, int cost) {
        Index& index = slot_for(link.to);
        if (index != unused && records_[index].cost <= cost) return;
        const int estimate =
            hopeless_ ? graph_.straight_cost(link.to, goal_) : graph_.estimate(link.to, goal_, traveller_);
        if (index == unused) index = static_cast<Index>(record_count_++);
        records_[index] = {link.to, cost, estimate, parent, link.move, false};
        // Ties go to the node nearer the goal, then by index, so that every standard library's heap agrees.
        const auto by_total = static_cast<std::uint64_t>(cost + estimate) << 32;
        const auto by_estimate = static_cast<std::uint64_t>(estimate) << 16;
        open_[open_count_] = by_total | by_estimate | index;
        ++open_count_;
        std::push_heap(open_.begin(), open_.begin() + open_count_, std::greater<>());
    }

    Index pop() {
        std::pop_heap(open_.begin(), open_.begin() + open_count_, std::greater<>());
        --open_count_;
        return static_cast<Index>(open_[open_count_]);
    }

    Path best_so_far(bool may_reach_goal) const {
        const auto shortfall = [&](const Record& record) {
            return may_reach_goal ? record.estimate : graph_.straight_cost(record.node, goal_);
        };
        const auto best = std::ranges::min_element(records_.begin(), records_.begin() + record_count_, {}, shortfall);
        return path_to(static_cast<Index>(best - records_.begin()), may_reach_goal);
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
                  .end = records_[last].node,
                  .cost = records_[last].cost + records_[last].estimate,
                  .nodes_searched = record_count_};
        std::array<Index, max_search_nodes> backwards;
        std::size_t length = 0;
        for (Index index = last; index != 0; index = records_[index].parent) backwards[length++] = index;
        while (length > 0) {
            --length;
            const Record& record = records_[backwards[length]];
            const Leg leg{records_[record.parent].node, record.node, record.move};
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
    int record_count_ = 0;
    std::size_t open_count_ = 0;
    // Left uninitialised, since most searches touch only the first few entries.
    std::array<Record, max_search_nodes> records_;
    std::array<std::uint64_t, 2 * max_search_nodes> open_;
    std::array<Index, 2 * max_search_nodes> slots_;
};

}  // namespace

Path find_path(const NavGraph& graph, Node start, Node goal, Traveller traveller) {
    return Search(graph, start, goal, traveller).run();
}

}  // namespace scrump
