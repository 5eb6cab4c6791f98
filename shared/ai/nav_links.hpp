#pragma once

#include "shared/ai/nav_graph.hpp"

namespace scrump {

/// The ways between the nodes of a graph that has no links yet.
Links find_links(const NavGraph& graph, const Level& level);

}  // namespace scrump
