#pragma once

#include <array>
#include <cstdint>

#include "shared/ai/nav_graph.hpp"

namespace scrump {

/// No search looks at more nodes than this, whatever the map.
inline constexpr int max_search_nodes = 1024;

/// One link, or a straight run of walks.
struct Leg {
    Node from = no_node;
    Node to = no_node;
    Move move = Move::walk;
};

/// The first few legs of a path. A traveller searches again when they run out.
struct Path {
    std::array<Leg, 8> legs{};
    std::uint8_t leg_count = 0;
    /// False if there is no way to the goal, and then the path leads as near to it as can be.
    bool reaches_goal = false;
    /// The path ends here, though `legs` may stop sooner. It falls short of a reachable goal if the search hit
    /// its limit.
    Node end = no_node;
    int cost = 0;  ///< With an estimate for any part beyond `end`.
    int nodes_searched = 0;

    Node end_of_legs() const { return leg_count > 0 ? legs[leg_count - 1].to : end; }
};

/// A* with the graph's landmarks. It works on the stack, and allocates nothing.
Path find_path(const NavGraph& graph, Node start, Node goal, Traveller traveller);

}  // namespace scrump
