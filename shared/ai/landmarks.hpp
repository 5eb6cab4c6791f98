#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "shared/ai/links.hpp"

namespace scrump {

/// Numbers each group of nodes that links join, whichever way they point.
std::vector<std::uint32_t> find_islands(const Links& links, bool with_hops);

/// Each node's true cost to and from a few far-flung nodes. By the triangle inequality these give a lower
/// bound on any path that knows about walls and one-way drops, so a search goes almost straight to its goal.
class Landmarks {
public:
    /// A bound this high means that there is no way.
    static constexpr int unreachable = 0x8000;

    Landmarks() = default;
    Landmarks(const Links& links, const std::vector<std::uint32_t>& islands);

    /// For two nodes of one island.
    int lower_bound(Node from, Node to) const {
        std::uint16_t bound = 0;
        for (std::size_t index = 0; index < 2 * most; ++index) {
            const std::uint16_t here = costs_[from][index];
            bound = std::max(bound, static_cast<std::uint16_t>(here - std::min(here, costs_[to][index])));
        }
        return bound;
    }

private:
    static constexpr std::size_t most = 8;

    /// The costs to each landmark, then the complements of the costs from each, so that both subtract alike.
    std::vector<std::array<std::uint16_t, 2 * most>> costs_;
};

}  // namespace scrump
